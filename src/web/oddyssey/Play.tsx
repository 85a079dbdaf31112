import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Check, X } from 'lucide-react';
import { itemAt } from '#core/lists.ts';
import { DIFFICULTIES, type Aid, type Event, type Oddyssey, type View } from '#games/oddyssey/types.ts';
import { announce } from '../feedback/announcer.ts';
import { cue } from '../feedback/cues.ts';
import { useFormat } from '../i18n/format.ts';
import { useRunEvents, type PlayProps } from '../play/handle.ts';
import { VerdictMark } from '../play/ResultsFrame.tsx';
import { SKINNED } from '../progress/looks/skinned.ts';
import { KeyHint } from '../ui/KeyHint.tsx';
import { useKeys } from '../ui/keys.ts';
import { Later } from '../ui/Later.tsx';
import { clickAtOnce } from '../ui/quick-tap.ts';
import { Aids } from './Aids.tsx';
import { Hud } from './Hud.tsx';
import { neon } from './look.ts';
import { ModelMark } from './ModelQuestions.tsx';
import { lessonOf, OptionText, spoken } from './OptionText.tsx';
import { useText } from './text.ts';

/** A second tap this soon is a bounce of the first, not an answer to a question that nobody has read. */
const BOUNCE_MS = 200;
const LONG_OPTION = 44;

type PlayedEvent = Extract<Event, { type: 'played' }>;

function Question({ view }: { view: View }): ReactNode {
  const t = useText();
  const { prompt, difficulty, byModel } = view.question;
  return (
    <div className="flex min-h-0 grow flex-col items-center justify-center gap-2 text-center">
      <p className="flex flex-wrap items-center justify-center gap-x-2 text-sm font-bold text-soft">
        {t('question', { number: view.number })}
        {difficulty && (
          <span className="rounded-full border border-(--neon-ink) px-2.5 text-(--neon-ink)">
            <span aria-hidden>{'◆'.repeat(DIFFICULTIES.indexOf(difficulty) + 1)} </span>
            {t(`difficulty.${difficulty}`)}
          </span>
        )}
        {byModel && <ModelMark />}
      </p>
      <h2
        key={view.serial}
        lang={prompt && view.languages.text}
        className="animate-rise text-[1.7rem] text-balance [animation-duration:150ms] short:text-xl md:text-4xl"
      >
        {prompt ?? t('deckPrompt')}
      </h2>
    </div>
  );
}

/** The verdict of the question before, which stays to be read since the clock does not wait. */
function LastVerdict({ event, view, timeFactor }: { event?: PlayedEvent; view: View; timeFactor: number }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { last } = view;
  if (!last)
    return <p className="grid h-14 shrink-0 place-items-center text-center text-sm text-soft">{t('firstHint')}</p>;
  const isRight = last.verdict === 'right';
  let change = isRight ? `+${last.points}` : '';
  if (event?.penaltyMs) change = `−${format.seconds(event.penaltyMs * timeFactor)}`;
  if (event?.lostLife) change = '−♥';
  return (
    <p
      key={last.number}
      className={`flex h-14 shrink-0 items-center gap-2 rounded-2xl border bg-raised px-2.5 text-[0.8rem] leading-tight md:text-base ${isRight ? 'animate-rise border-good' : 'animate-shake border-bad'}`}
    >
      <VerdictMark verdict={last.verdict} />
      <span className="line-clamp-3 grow [--picture-height:2.5rem]">
        <OptionText option={lessonOf(last)} languages={view.languages} />
      </span>
      <span
        className={`animate-pop font-display text-2xl font-extrabold whitespace-nowrap ${isRight ? 'text-good' : 'text-bad'}`}
      >
        {change}
      </span>
    </p>
  );
}

interface OptionsProps {
  view: View;
  /** The pick whose verdict is on its way. */
  picked?: number;
  onPick(option: number): void;
}

function Options({ view, picked, onPick }: OptionsProps): ReactNode {
  const { question, ruledOut, last, languages } = view;
  const isLong = question.options.some((option) => spoken(option).length > LONG_OPTION);
  useKeys(Object.fromEntries(question.options.map((_, index) => [index + 1, () => onPick(index)])));
  return (
    <div className="grid auto-rows-fr gap-2.5 [--picture-height:3rem] short:gap-1.5 sideways:grid-cols-2 sm:grid-cols-2 md:gap-4">
      {question.options.map((option, index) => {
        const isOut = ruledOut.includes(index);
        return (
          // The buttons stay while their texts change, so that focus stays too.
          // oxlint-disable-next-line react/no-array-index-key
          <button
            key={index}
            type="button"
            data-option
            aria-disabled={isOut}
            aria-keyshortcuts={String(index + 1)}
            onClick={() => onPick(index)}
            onTouchEnd={clickAtOnce}
            className={`pressable relative flex min-h-16 items-center justify-center gap-3 overflow-hidden rounded-2xl px-3 py-1 leading-tight font-extrabold short:min-h-12 md:min-h-24 ${isLong ? 'text-sm short:text-xs md:text-lg' : 'text-lg md:text-2xl'} ${isOut ? 'border-2 border-dashed border-line line-through opacity-45' : `neon-edge [--skin-width:4px] ${SKINNED}`}`}
          >
            <KeyHint className="text-soft">{index + 1}</KeyHint>
            <Later>
              <span key={view.serial} className="min-w-0 grow animate-rise [animation-duration:150ms]">
                <OptionText option={option} languages={languages} />
              </span>
            </Later>
            {picked === index && (
              <span data-picked className="absolute inset-0 rounded-xl border-4 border-(--neon-ink) bg-(--neon)/25" />
            )}
            {last?.pick === index && (
              <span
                key={`flash-${last.number}`}
                aria-hidden
                className={`verdict-flash absolute inset-0 flex items-center justify-end border-4 px-3 ${last.verdict === 'right' ? 'border-good bg-good/30 text-good' : 'border-bad bg-bad/30 text-bad'} rounded-xl`}
              >
                {last.verdict === 'right' ? <Check size={32} strokeWidth={4} /> : <X size={32} strokeWidth={4} />}
              </span>
            )}
          </button>
        );
      })}
    </div>
  );
}

export function Play({ view, run, timeFactor, active, pending, showResults }: PlayProps<Oddyssey>): ReactNode {
  const t = useText();
  const [lastEvent, setLastEvent] = useState<PlayedEvent>();
  const [uses, setUses] = useState<Partial<Record<Aid, number>>>({});
  const answeredAt = useRef(-Infinity);
  const { serial, question } = view;
  const closing = pending.find((action) => action.serial === serial && action.type !== 'aid');

  useRunEvents(run, (event) => {
    if (event.type === 'aid') {
      cue('power');
      setUses((before) => ({ ...before, [event.aid]: (before[event.aid] ?? 0) + 1 }));
      return announce(event.ruledOut ? t('say.ruledOut', { option: spoken(event.ruledOut) }) : t(`aid.${event.aid}`));
    }
    const { verdict, streak, points, question: asked } = event.played;
    answeredAt.current = performance.now();
    setLastEvent(event);
    cue(verdict === 'skipped' ? 'whoosh' : verdict, streak);
    announce(t(`say.${verdict}`, { points, odd: spoken(itemAt(asked.options, asked.odd)) }), 'assertive');
  });

  const reading = `${question.prompt ?? t('deckPrompt')} ${question.options.map((option, index) => `${index + 1}: ${spoken(option)}.`).join(' ')}`;
  useEffect(() => {
    if (active) announce(reading);
  }, [active, reading]);

  const close = (action: Oddyssey['action']): void => {
    if (!closing && performance.now() - answeredAt.current >= BOUNCE_MS) run.act(action);
  };
  return (
    <div style={neon(view.accent)} className="neon neon-track flex min-h-0 grow flex-col justify-center">
      <div className="safe-area mx-auto flex max-h-224 min-h-0 w-full max-w-4xl grow flex-col gap-3 short:gap-2 md:gap-4">
        <Later>
          <Hud view={view} timeFactor={timeFactor} onPause={run.pause} />
          <LastVerdict event={lastEvent} view={view} timeFactor={timeFactor} />
        </Later>
        {showResults ? (
          <p className="grid grow animate-pop place-items-center text-center font-display text-6xl font-extrabold text-(--neon-ink)">
            {t(view.clock ? 'timeUp' : 'runOver')}
          </p>
        ) : (
          <>
            <Later>
              <Question view={view} />
            </Later>
            <Options
              view={view}
              picked={closing?.type === 'pick' ? closing.option : undefined}
              onPick={(option) => view.ruledOut.includes(option) || close({ type: 'pick', serial, option })}
            />
            <Aids
              view={view}
              pending={pending}
              uses={uses}
              onAid={(aid) => closing || run.act({ type: 'aid', serial, aid })}
              onSkip={() => close({ type: 'skip', serial })}
            />
          </>
        )}
      </div>
    </div>
  );
}
