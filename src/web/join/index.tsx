import type { ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { lettersIn } from '#api/class-room.ts';
import { NoServer } from '../online/NoServer.tsx';
import { HAS_SERVER } from '../online/server-address.ts';
import { NotFound } from '../shell/NotFound.tsx';
import { CodePage } from './CodePage.tsx';
import { DoorPage } from './DoorPage.tsx';
import { Seated } from './Seated.tsx';
import { useSeats } from './seats.ts';
import { useText } from './text.ts';

function InClass({ code }: { code: string }): ReactNode {
  const seat = useSeats((seats) => seats.find((kept) => kept.code === code));
  return seat ? <Seated key={seat.token} code={code} token={seat.token} /> : <DoorPage code={code} />;
}

export default function JoinRoutes(): ReactNode {
  const t = useText();
  if (!HAS_SERVER) return <NoServer title={t('title')} />;
  return (
    <Switch>
      <Route path="/" component={CodePage} />
      <Route path="/:code">{({ code }) => <InClass key={code} code={lettersIn(code)} />}</Route>
      <Route>
        <NotFound />
      </Route>
    </Switch>
  );
}
