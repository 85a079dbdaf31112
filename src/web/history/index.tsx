import type { ReactNode } from 'react';
import { History, Link2 } from 'lucide-react';
import { useRoute } from 'wouter';
import { streakOf } from '#core/streak.ts';
import { daysPlayed } from '#progress/streak.ts';
import { useFormat } from '../i18n/format.ts';
import { tileOf } from '../registry.ts';
import { useToday } from '../shell/today.ts';
import { useRuns } from '../storage/runs.ts';
import { IconLink, LinkButton } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Figures } from '../ui/Figures.tsx';
import { GameTabs } from '../ui/GameTabs.tsx';
import { Page } from '../ui/Page.tsx';
import { Paged } from '../ui/Paged.tsx';
import { RunList } from './RunList.tsx';
import { useText } from './text.ts';

const ROWS_AT_A_TIME = 30;

export default function HistoryScreen(): ReactNode {
  const t = useText();
  const format = useFormat();
  const game = tileOf(useRoute('/:game')[1]?.game ?? '')?.id;
  const runs = useRuns().filter((run) => !game || run.game === game);
  const { current, longest } = streakOf(daysPlayed(runs), useToday());
  const finished = runs.filter(({ outcome }) => outcome).length;
  return (
    <Page title={t('title')} back="~/" actions={<IconLink icon={Link2} label={t('links')} to="~/share" />}>
      <GameTabs current={game} allLabel={t('all')} />
      {runs.length === 0 ? (
        <Empty icon={History} text={t('empty')}>
          <LinkButton to={`~/${game ?? ''}`}>{t('play')}</LinkButton>
        </Empty>
      ) : (
        <>
          <Figures
            figures={[
              [t('finished'), format.number(finished)],
              [t('streak'), format.number(current)],
              [t('longest'), format.number(longest)],
            ]}
          />
          <Paged rows={runs} step={ROWS_AT_A_TIME}>
            {(shown) => <RunList runs={shown} />}
          </Paged>
        </>
      )}
    </Page>
  );
}
