import type { ReactNode } from 'react';
import { FUNNEL_STEPS, VISIT_BOUNDS_MINUTES } from '#api/figure-scales.ts';
import type { Overview } from '#api/figures.ts';
import { chunks, itemAt, sum } from '#core/lists.ts';
import { useFormat } from '../../i18n/format.ts';
import { Meter } from '../../ui/Meter.tsx';
import { useText } from '../text.ts';
import { Card, Histogram, Lines, Timeline } from './charts.tsx';

const MOST_DAYS_SHOWN_SINGLY = 31;

export function Activity({ days }: Overview): ReactNode {
  const t = useText();
  const format = useFormat();
  const isByWeek = days.length > MOST_DAYS_SHOWN_SINGLY;
  // From the end, so that the latest week is a whole one.
  const columns = chunks(days.toReversed(), isByWeek ? 7 : 1).toReversed();
  const seriesOf = (name: 'visits' | 'runs', fill: string) => ({
    name: t(`figures.${name}`),
    fill,
    values: columns.map((column) => sum(column.map((day) => day[name]))),
  });
  const series = [seriesOf('visits', 'bg-focus'), seriesOf('runs', 'bg-accent')];
  const title = t('figures.activity');
  return (
    <Card
      wide
      title={title}
      hint={t(isByWeek ? 'figures.byWeek' : 'figures.byDay')}
      isEmpty={series.every(({ values }) => sum(values) === 0)}
    >
      <Timeline
        caption={title}
        heading={t('figures.date')}
        labels={columns.map((column) => format.date(itemAt(column, 0).date))}
        series={series}
      />
    </Card>
  );
}

export function Funnel({ funnel }: Overview): ReactNode {
  const t = useText();
  const format = useFormat();
  const [all = 0] = funnel;
  const lines = FUNNEL_STEPS.map((step, index) => {
    const count = funnel[index] ?? 0;
    return {
      key: step,
      label: t(`funnel.${step}`),
      value: `${format.number(count)} · ${format.percent(count / all)}`,
      bar: <Meter share={count / all} fill="bg-focus" />,
    };
  });
  return (
    <Card title={t('funnel')} hint={t('funnel.hint')} isEmpty={all === 0}>
      <Lines caption={t('funnel')} lines={lines} />
    </Card>
  );
}

export function VisitLengths({ visitLengths: values }: Overview): ReactNode {
  const t = useText();
  return (
    <Card title={t('lengths')} hint={t('lengths.hint')} isEmpty={sum(values) === 0}>
      <Histogram
        caption={t('lengths')}
        heading={t('lengths.minutes')}
        bounds={VISIT_BOUNDS_MINUTES}
        counted={{ name: t('figures.visits'), fill: 'bg-focus', values }}
      />
    </Card>
  );
}
