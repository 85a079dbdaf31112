import type { ReactNode } from 'react';
import { Crown } from 'lucide-react';
import { groupBy, sum } from '#core/lists.ts';
import { useFormat } from '../../i18n/format.ts';
import { colourOf, useTeamName } from '../parts/teams.ts';
import { useText } from '../text.ts';

const MOST_IN_A_ROW = 4;

interface Props {
  members: readonly { team?: number; value: number }[];
  /** Crowns the best team, or all that share its figure. */
  isFinal?: boolean;
}

/** By the mean of those who play, so that a larger team gains nothing. */
export function TeamScores({ members, isFinal }: Props): ReactNode {
  const t = useText();
  const format = useFormat();
  const teamName = useTeamName();
  const teams = [...groupBy(members, ({ team }) => team)]
    .flatMap(([team, own]) => (team ? { team, mean: sum(own.map(({ value }) => value)) / own.length } : []))
    .toSorted((a, b) => b.mean - a.mean);
  if (teams.length === 0) return null;
  const hasWon = (mean: number): boolean => Boolean(isFinal) && mean > 0 && mean === teams[0]?.mean;
  // One that wrapped would fill its row, and look like the leader.
  const layout = teams.length > MOST_IN_A_ROW ? 'grid sm:grid-cols-2 lg:grid-cols-3' : 'grid lg:flex lg:flex-wrap';
  return (
    <ol aria-label={t('teams')} className={`items-center gap-2 ${layout}`}>
      {teams.map(({ team, mean }) => (
        <li
          key={team}
          style={{ background: colourOf({ seat: 0, team }) }}
          className={`flex flex-1 items-center gap-3 rounded-2xl px-3 font-display font-extrabold whitespace-nowrap text-black ${hasWon(mean) ? 'grow-2 animate-pop py-2 text-2xl md:text-4xl' : 'py-1 text-xl'}`}
        >
          {hasWon(mean) && (
            <Crown role="img" aria-label={t('teams.won')} className="size-[1em] shrink-0 fill-current" />
          )}
          {teamName(team)}{' '}
          <span className="ml-auto" title={t('teams.mean')}>
            {format.number(Math.round(mean * 10) / 10)}
          </span>
        </li>
      ))}
    </ol>
  );
}
