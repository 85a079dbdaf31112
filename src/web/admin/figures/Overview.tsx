import type { ReactNode } from 'react';
import { sum } from '#core/lists.ts';
import { useFormat } from '../../i18n/format.ts';
import { useLanguage } from '../../i18n/text.ts';
import { useRemote } from '../../online/remote.ts';
import { RemoteView } from '../../online/RemoteView.tsx';
import { Figures } from '../../ui/Figures.tsx';
import { useText } from '../text.ts';
import { answeringIn } from './answering.ts';
import { Aids, Completion, Pace, Subjects } from './play-cards.tsx';
import { Activity, Funnel, VisitLengths } from './visit-cards.tsx';

export function Overview({ days }: { days: number }): ReactNode {
  const t = useText();
  const format = useFormat();
  const remote = useRemote([], 'GET /api/admin/figures', { query: { days, language: useLanguage() } });
  return (
    <RemoteView remote={remote}>
      {(overview) => {
        const { asked, accuracy } = answeringIn(overview.games);
        return (
          <>
            <Figures
              figures={[
                [t('figures.visits'), format.number(sum(overview.days.map(({ visits }) => visits)))],
                [t('figures.runs'), format.number(sum(overview.days.map(({ runs }) => runs)))],
                [t('figures.rightOf', { count: asked }), accuracy === undefined ? '–' : format.percent(accuracy)],
              ]}
            />
            <div className="grid gap-4 md:grid-cols-2">
              <Activity {...overview} />
              <Funnel {...overview} />
              <Completion {...overview} />
              <VisitLengths {...overview} />
              <Pace {...overview} />
              <Subjects {...overview} />
              <Aids {...overview} />
            </div>
            <p className="text-sm text-soft">{t('figures.note')}</p>
          </>
        );
      }}
    </RemoteView>
  );
}
