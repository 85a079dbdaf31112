import type { ReactNode } from 'react';
import { Check, ChevronRight } from 'lucide-react';
import { Link } from 'wouter';
import { dailyRunOf, statusOf } from '#games/whenabouts/daily.ts';
import { useFormat } from '../i18n/format.ts';
import { useToday } from '../shell/today.ts';
import { usePuzzle } from './puzzles.ts';
import { useOwnRuns } from './runs.ts';
import { useText } from './text.ts';

/** Home's card. It loads with Home, so it keeps clear of the rules, the gestures and the serif font. */
export default function TodayCard(): ReactNode {
  const t = useText();
  const format = useFormat();
  const today = useToday();
  const run = dailyRunOf(useOwnRuns(), today);
  const { tag } = usePuzzle(today);
  const status = statusOf(run);
  return (
    <Link
      to="~/whenabouts/daily"
      className={`panel pressable flex min-h-20 items-center gap-3 px-4 py-2 ${status === 'done' ? '' : 'border-accent'}`}
    >
      <span
        aria-hidden
        className="min-w-12 shrink-0 overflow-hidden rounded-xl border border-line bg-[#f9ebc8] text-center"
      >
        <span className="block bg-[#a3341f] px-1 text-[0.6875rem] leading-4 font-extrabold whitespace-nowrap text-white">
          {format.date(today, { month: 'short' })}
        </span>
        <span className="block font-display text-2xl leading-8 font-extrabold text-[#2f1330]">
          {Number(today.slice(-2))}
        </span>
      </span>
      <span className="min-w-0 grow">
        <span className="block text-sm leading-tight text-soft">
          {t('today')} ·{' '}
          <span className="font-bold text-accent-ink">
            {t(`status.${status}`, { score: run?.outcome?.score ?? 0 })}
          </span>
        </span>
        <span lang="en" className="block font-display text-lg leading-tight font-bold">
          {tag}
        </span>
      </span>
      {status === 'done' ? (
        <Check className="shrink-0 text-good" />
      ) : (
        <ChevronRight className="shrink-0 text-accent-ink" />
      )}
    </Link>
  );
}
