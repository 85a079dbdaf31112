import type { ReactNode } from 'react';
import { Route, Switch, useSearchParams } from 'wouter';
import { PERIODS } from '#api/figure-scales.ts';
import { Choice } from '../../ui/Choice.tsx';
import { useText } from '../text.ts';
import { Answers } from './Answers.tsx';
import { Overview } from './Overview.tsx';

const USUAL_DAYS = 30;

export function FigureScreens(): ReactNode {
  const t = useText();
  const [search, setSearch] = useSearchParams();
  const days = PERIODS.find((period) => String(period) === search.get('days')) ?? USUAL_DAYS;
  return (
    <>
      <Choice
        label={t('figures.period')}
        value={days}
        options={PERIODS.map((count) => ({ value: count, label: t('figures.days', { count }) }))}
        onChange={(count) => setSearch({ ...Object.fromEntries(search), days: String(count) }, { replace: true })}
      />
      <Switch>
        <Route path="/answers">
          <Answers days={days} game={search.get('game') ?? ''} subject={search.get('subject') ?? ''} />
        </Route>
        <Route>
          <Overview days={days} />
        </Route>
      </Switch>
    </>
  );
}
