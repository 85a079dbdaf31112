import { memo, useEffect, useRef, type ReactNode } from 'react';
import { Check, Flame, X } from 'lucide-react';
import { plainText, type RichText } from '#decks/rich-text.ts';
import type { Reveal } from '#games/tower-defense/quiz.ts';
import type { TowerDefense, View } from '#games/tower-defense/types.ts';
import { RichTextView } from '../decks/RichTextView.tsx';
import type { RunHandle } from '../play/handle.ts';
import { SKINNED } from '../progress/looks/skinned.ts';
import { useFittedText } from '../ui/fitted-text.ts';
import { KeyHint } from '../ui/KeyHint.tsx';
import { useKeys } from '../ui/keys.ts';
import { clickAtOnce } from '../ui/quick-tap.ts';
import { COIN } from './art/creatures.ts';
import { Picture } from './art/Picture.tsx';
import { useText } from './text.ts';

const SHORTEST_STREAK_SHOWN = 2;
/** A prompt longer than this may scroll even in the smallest type, so a keyboard must be able to reach it. */
const LONG_PROMPT = 120;
/** Answers longer than this take room from the prompt. */
const LONG_ANSWER = 40;

const Prompt = memo(function Prompt({ text, lang }: { text: RichText; lang?: string }): ReactNode {
  const ref = useFittedText<HTMLDivElement>(text, 2.25);
  return (
    <div ref={ref} className="min-h-0 grow basis-0">
      <h2
        id="td-prompt"
        data-fit
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
        tabIndex={plainText(text).length > LONG_PROMPT ? 0 : undefined}
        className="grid h-full overflow-y-auto px-3 text-center font-sans leading-[1.25] *:my-auto *:py-1"
      >
        <RichTextView text={text} lang={lang} />
      </h2>
    </div>
  );
});

const Reward = memo(function Reward({ reward, streak }: Pick<View, 'reward' | 'streak'>): ReactNode {
  const t = useText();
  return (
    <p className="absolute -top-1 right-3 flex items-center gap-1 rounded-full border border-line bg-raised px-2 text-xs leading-4 font-extrabold text-gold lg:top-3 lg:px-3 lg:py-1 lg:text-base">
      {streak >= SHORTEST_STREAK_SHOWN && (
        <span key={streak} className="mr-1 flex animate-pulse-once items-center text-accent-ink">
          <Flame className="size-[1em] fill-current" />
          <span className="sr-only">{t('streak')}</span> {streak}
        </span>
      )}
      <Picture drawing={COIN} viewBox="-44 -44 88 88" className="size-[1em]" />
      <span className="sr-only">{t('reward')}</span> +{reward}
    </p>
  );
});

const LOOKS = {
  open: 'pressable td-answer',
  picked: 'td-answer scale-96 ring-4 ring-ink',
  right: 'border-good bg-good text-on-status',
  wrong: 'animate-shake border-bad bg-bad text-on-status',
  other: 'border-line text-soft',
};

function lookOf(reveal: Reveal | null, option: number, picked?: number): keyof typeof LOOKS {
  if (!reveal) return option === picked ? 'picked' : 'open';
  if (option === reveal.right) return 'right';
  return option === reveal.chosen ? 'wrong' : 'other';
}

interface AnswersProps {
  number: number;
  options: RichText[];
  reveal: Reveal | null;
  /** The answer whose verdict is on its way. */
  picked?: number;
  lang?: string;
  onAnswer(question: number, option: number): void;
}

/** The buttons outlive their question, so focus stays where it is. */
const Answers = memo(function Answers({ number, options, reveal, picked, lang, onAnswer }: AnswersProps): ReactNode {
  const t = useText();
  const ref = useFittedText<HTMLFieldSetElement>(options, 1.375);
  const areLong = options.some((text) => plainText(text).length > LONG_ANSWER);
  const choose = (option: number): void => (reveal || picked !== undefined ? undefined : onAnswer(number, option));
  useKeys(Object.fromEntries(options.map((_, option) => [option + 1, () => choose(option)])));
  return (
    <fieldset
      ref={ref}
      aria-labelledby="td-prompt"
      className={`grid min-h-0 min-w-0 basis-0 auto-rows-[minmax(0,1fr)] grid-cols-2 gap-1.5 lg:grow-[1.6] lg:gap-3 lg:landscape:grid-cols-1 ${areLong ? 'grow-[2.9]' : 'grow-[2]'}`}
    >
      {options.map((text, option) => {
        const look = lookOf(reveal, option, picked);
        const Mark = look === 'right' ? Check : X;
        return (
          <button
            key={option}
            type="button"
            data-option={option}
            data-look={look}
            aria-disabled={reveal !== null}
            aria-keyshortcuts={String(option + 1)}
            onClick={() => choose(option)}
            onTouchEnd={clickAtOnce}
            className={`relative flex items-center rounded-2xl border-2 px-1.5 font-bold lg:gap-2 lg:px-4 ${LOOKS[look]}`}
          >
            <KeyHint className="max-lg:hidden!">{option + 1}</KeyHint>
            <span data-fit className="grid h-full min-w-0 grow overflow-hidden leading-[1.15] *:my-auto">
              <RichTextView text={text} lang={lang} />
            </span>
            {(look === 'right' || look === 'wrong') && (
              <span className="absolute -top-1.5 -right-1 grid size-6 animate-pop place-items-center rounded-full border-2 border-page bg-inherit">
                <Mark size={15} strokeWidth={4} />
                <span className="sr-only">{t(`mark.${look}`)}</span>
              </span>
            )}
          </button>
        );
      })}
    </fieldset>
  );
});

/** Runs down until the next question. It follows the run's clock, so it stands still in a pause. */
function Wait({ run, reveal: { atMs, untilMs } }: { run: RunHandle<TowerDefense>; reveal: Reveal }): ReactNode {
  const bar = useRef<HTMLDivElement>(null);
  useEffect(
    () =>
      run.onFrame(({ field }) => {
        bar.current?.style.setProperty('transform', `scaleX(${Math.max(0, untilMs - field.ms) / (untilMs - atMs)})`);
      }),
    [run, atMs, untilMs],
  );
  return (
    <div
      ref={bar}
      className="absolute inset-x-4 bottom-0 h-1 origin-left rounded-full bg-accent will-change-transform lg:bottom-4 lg:h-2"
    />
  );
}

interface Props extends Pick<AnswersProps, 'picked' | 'onAnswer'> {
  view: View;
  run: RunHandle<TowerDefense>;
}

export function QuestionPanel({ view, run, picked, onAnswer }: Props): ReactNode {
  const { number, prompt, options, reveal } = view.question;
  const missed = reveal && reveal.chosen !== reveal.right ? reveal : undefined;
  return (
    <div data-question={number} className="flex min-h-0 flex-col gap-1.5 [grid-area:quiz] lg:gap-3">
      <div
        className={`panel relative flex min-h-0 grow basis-0 flex-col rounded-2xl pt-2 pb-1 [--skin-width:4px] has-[img]:grow-[1.7] lg:py-10 ${SKINNED}`}
      >
        <Prompt text={prompt} lang={view.promptLanguage} />
        <Reward reward={view.reward} streak={view.streak} />
        {missed && <Wait run={run} reveal={missed} />}
      </div>
      <Answers
        number={number}
        options={options}
        reveal={reveal}
        picked={picked}
        lang={view.answerLanguage}
        onAnswer={onAnswer}
      />
    </div>
  );
}
