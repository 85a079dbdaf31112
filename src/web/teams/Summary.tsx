import type { ReactNode } from 'react';
import { Info, Trophy } from 'lucide-react';
import { FEWEST_RANKED, MOST_MEMBERS } from '#api/team-size.ts';
import type { Team } from '#api/teams.ts';
import { useFormat } from '../i18n/format.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Figures } from '../ui/Figures.tsx';
import { Crest } from './Crest.tsx';
import { useText } from './text.ts';

export function Summary({
  team: { id, name, size, score, rank },
  children,
}: {
  team: Team;
  children?: ReactNode;
}): ReactNode {
  const t = useText();
  const format = useFormat();
  return (
    <section className="panel flex flex-col gap-3 bg-radial-[at_0_0] from-accent/20 to-transparent to-70% p-4">
      <div className="flex items-center gap-3">
        <Crest big id={id} name={name} />
        <h2 className="min-w-0 grow text-2xl leading-tight">
          <bdi>{name}</bdi>
        </h2>
        {children}
      </div>
      <Figures
        figures={[
          [t('cardsThisWeek'), format.number(score)],
          [t('rank'), rank === undefined ? '–' : format.number(rank)],
          [t('members'), `${size} / ${MOST_MEMBERS}`],
        ]}
      />
      {rank === undefined && (
        <p className="flex items-center gap-2 text-sm leading-tight font-bold">
          <Info size={20} className="shrink-0 text-accent-ink" />
          {size < FEWEST_RANKED ? t('tooFew', { fewest: FEWEST_RANKED }) : t('noCards')}
        </p>
      )}
    </section>
  );
}

export const TEAM_BOARD = '~/boards?of=teams';

export function BoardLink(): ReactNode {
  const t = useText();
  return (
    <LinkButton look="outline" icon={Trophy} to={TEAM_BOARD}>
      {t('board')}
    </LinkButton>
  );
}
