import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { NoServer } from '../online/NoServer.tsx';
import { HAS_SERVER } from '../online/server-address.ts';
import { NotFound } from '../shell/NotFound.tsx';
import { Assignment } from './host/Assignment.tsx';
import { Hosting } from './host/Hosting.tsx';
import { List } from './List.tsx';
import { Projector } from './projector/Projector.tsx';
import { ReportPage } from './report/Report.tsx';
import { NextRound } from './setup/NextRound.tsx';
import { Setup } from './setup/Setup.tsx';
import { useText } from './text.ts';

export default function ClassRoutes(): ReactNode {
  const t = useText();
  if (!HAS_SERVER) return <NoServer title={t('host')} />;
  return (
    <Switch>
      <Route path="/" component={Setup} />
      <Route path="/list" component={List} />
      <Route path="/:id" nest>
        {({ id }) => (
          <Hosting key={id} id={id}>
            {(host) => (
              <Switch>
                <Route path="/">
                  {host.room.kind === 'class' ? <Projector host={host} /> : <Assignment host={host} />}
                </Route>
                <Route path="/report">
                  <ReportPage host={host} />
                </Route>
                <Route path="/next">
                  <NextRound host={host} />
                </Route>
                <Route>
                  <NotFound />
                </Route>
              </Switch>
            )}
          </Hosting>
        )}
      </Route>
    </Switch>
  );
}
