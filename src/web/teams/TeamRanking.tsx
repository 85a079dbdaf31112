import { useEffect, type ReactNode } from 'react';
import { Shield } from 'lucide-react';
import { FEWEST_RANKED } from '#api/team-size.ts';
import type { TeamBoard, TeamPlace } from '#api/teams.ts';
import { useOrLastAnswer } from '../boards/last-answer.ts';
import { OwnRank } from '../boards/LiveBoard.tsx';
import { Ranking, type Ranked } from '../boards/Ranking.tsx';
import { useText as useBoardText } from '../boards/text.ts';
import { useBoard } from '../boards/use-board.ts';
import { useRemote, type Remote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Crest } from './Crest.tsx';
import { useText } from './text.ts';

type Row = Ranked & { size: number };

/** A team stands where a player otherwise would. */
const rowOf = ({ id, name, size, score }: TeamPlace, rank: number): Row => ({
  rank,
  player: { id, alias: name },
  size,
  score,
});

function Size({ place: { size } }: { place: Row }): ReactNode {
  const t = useText();
  return <span>{t('size', { count: size })}</span>;
}

function TeamEmblem({ player: { id, alias }, big }: Pick<Row, 'player'> & { big?: boolean }): ReactNode {
  return <Crest id={id} name={alias} big={big} />;
}

function TeamRanking({ remote, unit }: { remote: Remote<TeamBoard>; unit?(score: number): string }): ReactNode {
  const t = useText();
  function statusOf({ own, teams }: TeamBoard): string {
    if (!own) return t('noTeam');
    if (own.rank !== undefined) return t('ownRank', { rank: own.rank, teams });
    return own.size < FEWEST_RANKED ? t('tooFew', { fewest: FEWEST_RANKED }) : t('noScore');
  }
  return (
    <RemoteView remote={remote}>
      {(board) => {
        const { top, own, friendsOnly } = board;
        return (
          <>
            <OwnRank remote={remote} text={statusOf(board)} />
            {top.length === 0 ? (
              <Empty icon={Shield} text={t('boardEmpty')} />
            ) : (
              <Ranking
                board={{
                  top: top.map((team) => rowOf(team, team.rank)),
                  own: own?.rank ? rowOf(own, own.rank) : undefined,
                }}
                Details={Size}
                Emblem={TeamEmblem}
                addressOf={(id) => `~/teams/${id}`}
                unit={unit}
              />
            )}
            {friendsOnly && <p className="text-sm text-soft">{t('school')}</p>}
            <LinkButton look="outline" icon={Shield} to="~/teams">
              {t(own ? 'yourTeam' : 'start')}
            </LinkButton>
          </>
        );
      }}
    </RemoteView>
  );
}

export function WeeklyTeams(): ReactNode {
  const t = useText();
  const inBoards = useBoardText();
  return (
    <>
      <header>
        <h2 className="text-xl">{t('board')}</h2>
        <p className="text-sm text-soft">{t('boardHint')}</p>
      </header>
      <TeamRanking remote={useBoard('GET /api/boards/teams')} unit={(count) => inBoards('cards', { count })} />
    </>
  );
}

/** It asks again whenever the event's own standings have come. */
export function EventTeams({ id, refreshedAt }: { id: string; refreshedAt?: number }): ReactNode {
  const t = useText();
  const remote = useOrLastAnswer(useRemote([], 'GET /api/events/:id/teams', { params: { id } }), ['event teams', id]);
  const { at = Infinity, reload } = remote;
  useEffect(() => {
    if (refreshedAt !== undefined && refreshedAt > at) reload();
  }, [refreshedAt, at, reload]);
  return (
    <>
      <p className="text-sm text-soft">{t('eventHint')}</p>
      <TeamRanking remote={remote} />
    </>
  );
}
