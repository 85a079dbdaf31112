import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { NotFound } from '../shell/NotFound.tsx';
import { LinkPage } from './LinkPage.tsx';
import { OwnLinks } from './OwnLinks.tsx';

export default function ShareScreens(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={OwnLinks} />
      <Route path="/:key">{({ key }) => <LinkPage key={key} linkKey={key} />}</Route>
      <Route>
        <NotFound />
      </Route>
    </Switch>
  );
}
