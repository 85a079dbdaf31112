import { Suspense, useId, type ReactNode } from 'react';
import type { MatchTeam } from '#api/matches.ts';
import type { Subject } from '#core/rules.ts';
import { Medal } from '../boards/Medal.tsx';
import { useBoard } from '../boards/use-board.ts';
import { useFormat } from '../i18n/format.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { useText } from './text.ts';

function Row({ team: { rank, players, score, at }, isOwn }: { team: MatchTeam; isOwn: boolean }): ReactNode {
  const format = useFormat();
  return (
    <li
      className={`panel flex items-center gap-2 rounded-2xl py-1.5 pr-3 pl-2 ${isOwn ? 'border-2 border-accent' : ''}`}
    >
      <Medal rank={rank} />
      <span className="min-w-0 grow">
        <span className="block leading-tight font-extrabold">
          <bdi>{players[0]?.alias}</bdi> + <bdi>{players[1]?.alias}</bdi>
        </span>{' '}
        <span className="block text-xs text-soft">{format.dateTime(at)}</span>
      </span>{' '}
      <span className="shrink-0 font-display text-2xl font-extrabold">{format.number(score)}</span>
    </li>
  );
}

/** The best co-op pairs on a deal. A school's server has none. */
export function TeamBoard({ game, subject, options }: { game: string; subject: Subject; options: unknown }): ReactNode {
  const t = useText();
  const headingId = useId();
  const query = { game, subject: subject.id, options: JSON.stringify(options) };
  const remote = useBoard('GET /api/matches/teams', { query });
  if (remote.refusal?.code === 'school_mode') return null;
  return (
    <section aria-labelledby={headingId} className="flex flex-col gap-2">
      <h2 id={headingId} className="text-xl">
        {t('teamBoard')}
      </h2>
      <Suspense>
        <RemoteView remote={remote}>
          {({ top, own }) =>
            top.length === 0 ? (
              <p className="text-sm text-soft">{t('noTeams')}</p>
            ) : (
              <ol className="flex flex-col gap-1.5">
                {(own && own.rank > top.length ? [...top, own] : top).map((team) => (
                  <Row key={team.rank} team={team} isOwn={team.rank === own?.rank} />
                ))}
              </ol>
            )
          }
        </RemoteView>
      </Suspense>
    </section>
  );
}
