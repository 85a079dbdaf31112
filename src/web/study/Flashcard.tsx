import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Eye, Volume2 } from 'lucide-react';
import type { Deck } from '#decks/deck.ts';
import { plainText } from '#decks/rich-text.ts';
import type { Interval } from '#study/card.ts';
import { RATINGS, type Rating, type StudyOptions } from '#study/review-log.ts';
import { sidesOf, type Side } from '#study/sides.ts';
import type { Turn } from '#study/sitting.ts';
import { canBeTyped, checkTyped, type TypedVerdict } from '#study/typed.ts';
import { RichTextView } from '../decks/RichTextView.tsx';
import { cue } from '../feedback/cues.ts';
import { SKINNED } from '../progress/looks/skinned.ts';
import { useSettings } from '../storage/settings.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { KeyHint } from '../ui/KeyHint.tsx';
import { useKeys } from '../ui/keys.ts';
import { PILE_LOOKS } from './piles.tsx';
import { Ratings } from './Ratings.tsx';
import { useText } from './text.ts';
import { AnswerField, TypedResult } from './Typing.tsx';
import { canSay, sayAloud, soundIn, stopSpeaking } from './voice.ts';

const SIZES = [
  [4, 'text-6xl short:text-5xl md:text-7xl'],
  [24, 'text-4xl short:text-3xl md:text-5xl'],
  [90, 'text-2xl short:text-xl md:text-3xl'],
] as const;

function Face({ side }: { side: Side }): ReactNode {
  const { length } = plainText(side.text).trim();
  const size = SIZES.find(([longest]) => length <= longest)?.[1];
  return (
    <p
      className={`max-w-full ${length === 0 ? '[&_img]:min-h-[min(10rem,18dvh)]' : ''} ${size ? `font-display leading-tight font-bold text-balance ${size}` : 'text-start text-lg md:text-xl'}`}
    >
      <RichTextView text={side.text} lang={side.language} />
    </p>
  );
}

interface Props {
  deck: Deck;
  turn: Turn;
  options: StudyOptions;
  intervalOf(rating: Rating): Interval;
  onAnswer(rating: Rating): void;
}

/** One showing of a card: its front, then its back and the four ratings. */
export function Flashcard({ deck, turn: { item, pile }, options, intervalOf, onAnswer }: Props): ReactNode {
  const t = useText();
  const { front, back } = sidesOf(deck, item, options.direction);
  const isTyped = options.typeAnswers && canBeTyped(back.text);
  const [revealed, setRevealed] = useState<{ verdict?: TypedVerdict }>();
  const suggested = isTyped && !revealed?.verdict?.right ? 1 : 3;
  const shown = revealed ? back : front;
  const [frontPart, backPart] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];

  const reveal = (typed = ''): void => {
    const verdict = typed.trim() ? checkTyped(deck, item, options.direction, typed) : undefined;
    cue(verdict ? (verdict.right ? 'power' : 'wrong') : 'tap');
    setRevealed({ verdict });
  };
  const advance = (): void => (revealed ? onAnswer(suggested) : reveal());
  const ratingKeys = RATINGS.map((rating) => [rating, () => onAnswer(rating)]);
  useKeys({ ' ': advance, Enter: advance, r: () => sayAloud(shown), ...(revealed && Object.fromEntries(ratingKeys)) });

  const present = useEffectEvent((isBack: boolean) => {
    if (isBack || !isTyped) (isBack ? backPart : frontPart).current?.focus();
    if (options.readAloud || (soundIn(shown.text) && useSettings.getState().sound)) sayAloud(shown);
  });
  useEffect(() => {
    present(Boolean(revealed));
    return stopSpeaking;
  }, [revealed]);

  const { Icon, colour } = PILE_LOOKS[pile];
  return (
    <>
      <section
        aria-label={t('card')}
        className={`flex min-h-0 grow animate-[card-up_0.25s_ease-out] flex-col rounded-3xl border border-line bg-raised shadow-xl shadow-black/20 [--picture-height:24dvh] ${SKINNED}`}
      >
        <div className="flex h-14 shrink-0 items-center justify-between pr-2 pl-4">
          <p className={`flex items-center gap-1.5 text-sm font-bold ${colour}`}>
            <Icon size={16} />
            {t(pile === 'missed' ? 'missedInGame' : `pile.${pile}`)}
          </p>
          {canSay(shown) && (
            <IconButton
              icon={Volume2}
              label={t('readAloud')}
              aria-keyshortcuts="R"
              onClick={() => {
                sayAloud(shown);
                // Or Space would read it again instead of turning the card.
                (revealed ? backPart : frontPart).current?.focus();
              }}
            />
          )}
        </div>
        <div
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long card scrolls, by keyboard too
          tabIndex={0}
          className="flex min-h-0 grow flex-col overflow-y-auto rounded-b-3xl px-5 pb-5 text-center -outline-offset-3"
        >
          <div
            ref={frontPart}
            id="card-front"
            tabIndex={-1}
            className={`flex shrink-0 items-center justify-center py-3 ${isTyped ? 'min-h-[30%]' : 'min-h-[45%]'}`}
          >
            <Face side={front} />
          </div>
          {revealed ? (
            <div
              ref={backPart}
              id="card-back"
              tabIndex={-1}
              className="flex shrink-0 grow origin-top animate-[card-turn_0.25s_ease-out] flex-col items-center justify-center gap-3 border-t-2 border-dashed border-line py-3"
            >
              {revealed.verdict && <TypedResult verdict={revealed.verdict} lang={back.language} />}
              <div className="max-w-full text-accent-ink">
                <Face side={back} />
              </div>
              {item.explanation && (
                <p className="max-w-full text-soft md:text-lg">
                  <RichTextView text={item.explanation} />
                </p>
              )}
            </div>
          ) : isTyped ? (
            <div className="flex justify-center pt-2">
              <AnswerField lang={back.language} onCheck={reveal} />
            </div>
          ) : (
            // A larger target for the thumb. The button below is the one for keyboard and screen reader.
            <div
              aria-hidden
              onClick={() => reveal()}
              className="flex min-h-16 grow cursor-pointer flex-col items-center justify-center gap-2 border-t-2 border-dashed border-line text-sm text-soft select-none"
            >
              <span className="grid size-14 place-items-center rounded-full border-2 border-dashed border-edge font-display text-3xl font-extrabold">
                ?
              </span>
              {t('thinkFirst')}
            </div>
          )}
        </div>
      </section>
      <div className="flex h-21 shrink-0 items-stretch">
        {revealed ? (
          <Ratings suggested={suggested} intervalOf={intervalOf} onAnswer={onAnswer} />
        ) : (
          <Button big look={isTyped ? 'outline' : 'primary'} icon={Eye} className="grow" onClick={() => reveal()}>
            {t('showAnswer')}
            {!isTyped && <KeyHint>{t('spaceKey')}</KeyHint>}
          </Button>
        )}
      </div>
    </>
  );
}
