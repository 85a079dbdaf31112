import type { ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { useAfterDelivery } from '../boards/use-board.ts';
import { Tabs } from '../friends/parts.tsx';
import { useRemote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { useSession } from '../online/session.ts';
import { NotFound } from '../shell/NotFound.tsx';
import { Page } from '../ui/Page.tsx';
import { finishWith } from './actions.ts';
import { Members } from './Members.tsx';
import { OwnTeam } from './OwnTeam.tsx';
import { Invites, NewTeam } from './Start.tsx';
import { BoardLink, Summary, TEAM_BOARD } from './Summary.tsx';
import { useText } from './text.ts';

function Own(): ReactNode {
  const t = useText();
  const remote = useRemote(['team', 'friends'], 'GET /api/teams');
  const finish = finishWith(remote.reload);
  useAfterDelivery(remote.reload);
  return (
    <Page title={t('title')} back="~/">
      <Tabs current="teams" />
      <RemoteView remote={remote}>
        {({ team, invites }) => (
          <>
            <Invites key={team?.id} invites={invites} finish={finish} />
            {team ? (
              <OwnTeam team={team} reload={remote.reload} />
            ) : (
              <>
                <NewTeam finish={finish} />
                <BoardLink />
              </>
            )}
          </>
        )}
      </RemoteView>
    </Page>
  );
}

function Visited({ id }: { id: string }): ReactNode {
  const t = useText();
  const ownId = useSession((session) => session?.player.id);
  const remote = useRemote(['friends'], 'GET /api/teams/:id', { params: { id } });
  if (remote.refusal?.code === 'not_found' || remote.refusal?.code === 'invalid') return <NotFound text={t('gone')} />;
  if (remote.value?.members.some((member) => member.id === ownId)) return <Redirect replace to="/" />;
  return (
    <Page title={t('title')} back={TEAM_BOARD}>
      <RemoteView remote={remote}>
        {(team) => (
          <>
            <Summary team={team} />
            <Members team={team} />
          </>
        )}
      </RemoteView>
    </Page>
  );
}

export default function TeamScreens(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={Own} />
      <Route path="/:id">{({ id }) => <Visited id={id} />}</Route>
      <Route>
        <NotFound />
      </Route>
    </Switch>
  );
}
