import type { ReactNode } from 'react';
import { ArrowRight, Crown, HardHat, LayoutGrid, LockOpen, RotateCcw, Sparkles } from 'lucide-react';
import { UNLOCK_ACCURACY } from '#games/this-or-that/numbers.ts';
import { isFirstCompletion, levelId, placeOf, topicProgress } from '#games/this-or-that/progress.ts';
import { gradeFor, starsFor, type Grade } from '#games/this-or-that/score.ts';
import type { Breakdown, Summary, ThisOrThat } from '#games/this-or-that/types.ts';
import { isBoardBest } from '#progress/boards.ts';
import { useFormat } from '../i18n/format.ts';
import type { ResultsProps } from '../play/handle.ts';
import { ResultsFrame } from '../play/ResultsFrame.tsx';
import { Stars } from '../play/Stars.tsx';
import { useRunsOf } from '../storage/runs.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Chip } from '../ui/Chip.tsx';
import { PracticeNotice } from './Guide.tsx';
import { Review } from './Review.tsx';
import { playAgain, useTopics } from './runs.ts';
import { signed } from './signed.ts';
import { useText } from './text.ts';

function GradeSign({ grade, stars }: { grade: Grade | undefined; stars: number }): ReactNode {
  const t = useText();
  return (
    <>
      <p className="site-chunky mt-5 mb-6 grid size-20 short:my-4 short:size-16 rotate-45 animate-pop place-items-center rounded-2xl bg-(--hazard)">
        <span className="-rotate-45 font-display text-5xl font-extrabold">
          {grade ? (
            <>
              <span className="sr-only">{t('grade')} </span>
              {grade}
            </>
          ) : (
            <HardHat size={44} />
          )}
        </span>
      </p>
      <Stars count={stars} size={34} animated />
    </>
  );
}

function PaySlip({ breakdown, summary }: { breakdown: Breakdown; summary: Summary }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { earned, lost, perfectBonus, secondsLeft, timeBonus } = breakdown;
  const rows = [
    [t('pay.accuracy'), `${summary.right}/${summary.cardCount} · ${format.percent(summary.accuracy / 100)}`],
    [t('pay.earned'), signed(earned)],
    [t('pay.lost'), signed(-lost)],
    [t('pay.perfect'), signed(perfectBonus)],
    [t('pay.time', { time: format.seconds(secondsLeft * 1000) }), signed(timeBonus)],
  ];
  return (
    <dl className="panel divide-y divide-dashed divide-line px-4 py-1.5">
      {rows.map(([label, value]) => (
        <div key={label} className="flex items-center justify-between gap-3 py-1">
          <dt className="text-soft">{label}</dt>
          <dd className="font-display text-lg font-extrabold whitespace-nowrap tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Results({ record, content, view: { review } }: ResultsProps<ThisOrThat>): ReactNode {
  const t = useText();
  const format = useFormat();
  const runs = useRunsOf<ThisOrThat>(record.game);
  const place = placeOf(record.subject.id);
  const topic = useTopics().find(({ id }) => id === place?.topic);
  const { score, summary } = record.outcome;
  const grade = gradeFor(score, summary.accuracy);
  const stars = starsFor(summary.accuracy);
  const next = topic && place && topicProgress([record, ...runs], topic.id, topic.levels.length).levels[place.number];
  const isRetry = runs.some((run) => run.outcome && run.id !== record.id && run.subject.id === record.subject.id);
  // A first try that fails has beaten nothing.
  const isNewBest = (stars > 0 || isRetry) && isBoardBest(record, runs);
  const exit = topic ? `/${topic.id}` : '/';
  return (
    <ResultsFrame
      record={record}
      back={exit}
      headline={t(`headline.${grade ?? 'none'}`)}
      unit={t('points', { count: score })}
      celebrate={stars > 0}
      emblem={<GradeSign grade={grade} stars={stars} />}
      badges={
        <>
          {summary.right === summary.cardCount && (
            <Chip icon={Sparkles} tone="gold">
              {t('perfect')}
            </Chip>
          )}
          {isNewBest && (
            <Chip icon={Crown} tone="gold">
              {t('newBest')}
            </Chip>
          )}
          {next && isFirstCompletion(record, runs) && (
            <Chip icon={LockOpen} tone="good">
              {t('unlocked', { number: next.number })}
            </Chip>
          )}
          {next && !next.unlocked && (
            <Chip>{t('toUnlock', { accuracy: format.percent(UNLOCK_ACCURACY / 100), number: next.number })}</Chip>
          )}
        </>
      }
      figures={review && <PaySlip breakdown={review.breakdown} summary={summary} />}
      actions={
        <>
          {topic && next?.unlocked && (
            <LinkButton
              big
              replace
              icon={ArrowRight}
              className="w-full"
              to={`/${levelId({ topic: topic.id, number: next.number })}`}
            >
              {t('nextLevel')}
            </LinkButton>
          )}
          <Button
            big={!next?.unlocked}
            look={next?.unlocked ? 'outline' : 'primary'}
            icon={RotateCcw}
            onClick={() => void playAgain(content)}
          >
            {t('again')}
          </Button>
          <LinkButton look="outline" icon={LayoutGrid} to={exit}>
            {t(topic ? 'levels' : 'exit')}
          </LinkButton>
        </>
      }
    >
      {review && <Review subject={record.subject} cards={review.cards} />}
      {'job' in content && <PracticeNotice />}
    </ResultsFrame>
  );
}
