import { useState, type ReactNode } from 'react';
import { ChevronLeft, ChevronRight, Eye, PartyPopper } from 'lucide-react';
import type { Report } from '#api/classes.ts';
import { canonicalJson } from '#core/hash.ts';
import { useFormat } from '../../i18n/format.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { useKeys } from '../../ui/keys.ts';
import { Meter } from '../../ui/Meter.tsx';
import { Answer, Explanation, Prompt } from '../parts/Question.tsx';
import { useText } from '../text.ts';

const MOST_QUESTIONS = 10;
const MOST_WRONG_ANSWERS = 3;

/** One question at a time. Its answer waits, so that the class can try again together. */
export function MostMissed({ game, report }: { game: string; report: Report }): ReactNode {
  const t = useText();
  const format = useFormat();
  const missed = report.questions.filter(({ asked, right }) => right < asked).slice(0, MOST_QUESTIONS);
  const [index, setIndex] = useState(0);
  const [revealed, setRevealed] = useState<number>();
  const step = (by: number): void => setIndex((index + by + missed.length) % Math.max(1, missed.length));
  useKeys({ ArrowLeft: () => step(-1), ArrowRight: () => step(1) });
  const shown = missed[index];
  if (!shown)
    return (
      <div className="grid grow place-content-center">
        <Empty icon={PartyPopper} text={t('noneMissed')} />
      </div>
    );

  const { question, asked, right, wrong } = shown;
  const isRevealed = revealed === index;
  const bars = [{ given: question.answer, count: right }, ...wrong.slice(0, MOST_WRONG_ANSWERS)];
  return (
    <section className="panel mx-auto flex min-h-0 w-full max-w-6xl grow flex-col gap-3 p-5">
      <div className="flex items-center gap-2">
        <h2 className="grow text-2xl text-accent-ink">
          {t('mostMissed')} <span className="text-soft">{`${index + 1}/${missed.length}`}</span>
        </h2>
        <IconButton icon={ChevronLeft} label={t('previous')} onClick={() => step(-1)} />
        <IconButton icon={ChevronRight} label={t('next')} onClick={() => step(1)} />
      </div>
      <div
        aria-live="polite"
        className="grid min-h-0 grow grid-cols-1 content-center-safe items-center gap-8 overflow-y-auto lg:grid-cols-2"
      >
        <div key={index} className="flex animate-rise flex-col gap-3">
          <p className={`font-display leading-tight font-bold ${question.picture ? 'text-3xl' : 'text-4xl'}`}>
            <Prompt question={question} />
          </p>
          <p className="text-xl text-soft">{t('missedBy', { missed: asked - right, count: asked })}</p>
        </div>
        <div className="flex flex-col gap-3 p-1.5 text-2xl">
          {isRevealed &&
            bars.map(({ given, count }, position) => (
              <div key={canonicalJson([position, given])} className="relative animate-rise">
                <p className="flex justify-between gap-3">
                  <Answer game={game} said={given} isRight={position === 0} /> {format.number(count)}
                </p>
                <Meter share={count / asked} fill={position === 0 ? 'bg-good' : 'bg-bad'} className="h-4" />
              </div>
            ))}
          {isRevealed && <Explanation question={question} />}
          {(!isRevealed || missed.length > 1) && (
            <Button
              big={!isRevealed}
              look={isRevealed ? 'outline' : 'primary'}
              icon={isRevealed ? ChevronRight : Eye}
              className="self-center"
              onClick={() => (isRevealed ? step(1) : setRevealed(index))}
            >
              {t(isRevealed ? 'next' : 'reveal')}
            </Button>
          )}
        </div>
      </div>
    </section>
  );
}
