import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Check, PackageCheck, Trash2, X } from 'lucide-react';
import type { Choice, ThisOrThat } from '#games/this-or-that/types.ts';
import { announce } from '../feedback/announcer.ts';
import { cue } from '../feedback/cues.ts';
import { useRunEvents, type PlayProps } from '../play/handle.ts';
import { KeyHint } from '../ui/KeyHint.tsx';
import { useKeys } from '../ui/keys.ts';
import { Later, useLater } from '../ui/Later.tsx';
import { clickAtOnce } from '../ui/quick-tap.ts';
import { CardFace, spoken, zoomablePicture } from './CardFace.tsx';
import { Hud } from './Hud.tsx';
import { signed } from './signed.ts';
import { SwipeCard } from './SwipeCard.tsx';
import { useText } from './text.ts';
import { Zoom } from './Zoom.tsx';

/** Input this soon after a swipe was meant for the card in flight, not for the next, which nobody has read. */
const SETTLE_MS = 300;

type Swiped = Extract<ThisOrThat['event'], { type: 'swiped' }>;

const BUTTONS = {
  dump: { Icon: Trash2, key: 'ArrowLeft', hint: '←', look: 'bg-[#ff8a80] [grid-area:dump]' },
  keep: { Icon: PackageCheck, key: 'ArrowRight', hint: '→', look: 'bg-[#5ee08f] [grid-area:keep]' },
};

function ChoiceButton({ choice, onChoose }: { choice: Choice; onChoose(choice: Choice): void }): ReactNode {
  const t = useText();
  const { Icon, key, hint, look } = BUTTONS[choice];
  useKeys({ [key]: () => onChoose(choice) });
  return (
    <button
      type="button"
      aria-keyshortcuts={key}
      onClick={() => onChoose(choice)}
      onTouchEnd={clickAtOnce}
      className={`site-choice site-chunky pressable ${look}`}
    >
      <Icon size={28} strokeWidth={2.5} />
      {t(choice)}
      <KeyHint>{hint}</KeyHint>
    </button>
  );
}

function Verdict({ swiped: { right, points } }: { swiped: Swiped }): ReactNode {
  const Icon = right ? Check : X;
  return (
    <p aria-hidden className={`site-verdict site-chunky ${right ? 'bg-[#5ee08f]' : 'bg-[#ff8a80]'}`}>
      <Icon size={28} strokeWidth={4} />
      {points !== 0 && signed(points)}
    </p>
  );
}

export function Play({ view, run, timeFactor, active, pending, showResults }: PlayProps<ThisOrThat>): ReactNode {
  const t = useText();
  const [last, setLast] = useState<Swiped>();
  const [zoomedCard, setZoomedCard] = useState<number>();
  const swipedAt = useRef(-Infinity);
  const unjudged = showResults ? [] : view.stack;
  // A card flies before its verdict has come, and comes back if the swipe is refused.
  const choiceOn = (index: number): Choice | undefined => pending.find(({ card }) => card === index)?.choice;
  const stack = unjudged.filter(({ index }) => !choiceOn(index));
  const [top] = stack;
  const picture = zoomablePicture(top?.face);
  const zoomed = active && zoomedCard === top?.index ? picture : undefined;
  // The enlarged picture covers the card's own text, on which the verdict may rest.
  const caption = zoomed && top && 'description' in top.face ? top.face.description : undefined;

  useRunEvents(run, (event) => {
    if (event.type !== 'swiped') return announce(t('ending.out-of-time'), 'assertive');
    setLast(event);
    cue(event.right ? 'right' : 'wrong', event.streak);
    announce(t(event.right ? 'say.right' : 'say.wrong', { points: event.points }), 'assertive');
  });

  const reading = top && `${t('cardOf', { number: top.index + 1, total: view.cardCount })}. ${spoken(top.face)}`;
  useEffect(() => {
    if (active && reading) announce(reading);
  }, [active, reading]);

  const swipe = (card: number, choice: Choice): void => {
    if (performance.now() - swipedAt.current < SETTLE_MS) return;
    if (run.act({ type: 'swipe', card, choice })) swipedAt.current = performance.now();
  };
  const swipeTop = (choice: Choice): void => top && swipe(top.index, choice);
  const toggleZoom = (): void => setZoomedCard(zoomed ? undefined : top?.index);
  useKeys({ z: toggleZoom });

  // The card that comes in at the back is hidden by the top one, and can wait a frame.
  const deepest = useLater(unjudged.at(-1)?.index ?? 0);
  // One list, so that a card keeps its element from behind, to the top, and off the screen.
  const cards = [
    ...(last ? [{ index: last.card, face: last.face, place: last.choice }] : []),
    ...unjudged
      .filter((card) => card.index !== last?.card && (card.index <= deepest || card === top))
      .map((card) => ({
        ...card,
        place: choiceOn(card.index) ?? (card === top ? ('top' as const) : ('behind' as const)),
      })),
  ];
  return (
    <div className="site-ground flex min-h-0 grow flex-col justify-center">
      <div className="safe-area mx-auto flex max-h-240 min-h-0 w-full max-w-5xl grow flex-col gap-3 short:gap-2">
        <Later>
          <Hud view={view} timeFactor={timeFactor} onPause={run.pause} />
        </Later>
        <div className="relative flex min-h-12 shrink-0 overflow-x-clip short:min-h-10">
          <p
            lang={view.task && 'en'}
            className="site-blueprint grid grow place-items-center rounded-xl px-3 py-1 text-center leading-tight font-extrabold short:text-sm md:text-xl"
          >
            {caption ?? view.task ?? t('deckTask')}
          </p>
          {last && <Verdict key={last.card} swiped={last} />}
        </div>
        <div className="site-table">
          <div className="relative [container-type:size] [grid-area:stack]">
            <div className={`absolute inset-0 isolate ${zoomed ? 'invisible' : ''}`}>
              {cards.map(({ index, face, place }) => (
                <SwipeCard key={index} index={index} place={place} onSwipe={(choice) => swipe(index, choice)}>
                  <CardFace face={face} onZoom={toggleZoom} />
                </SwipeCard>
              ))}
            </div>
            {zoomed && <Zoom picture={zoomed} onClose={toggleZoom} />}
            {view.review && (
              <p className="site-chunky absolute inset-x-0 top-1/3 mx-auto w-fit -rotate-3 animate-pop rounded-3xl bg-(--hazard) px-7 py-4 text-center font-display text-4xl font-extrabold">
                {t(`ending.${view.review.ending}`)}
              </p>
            )}
          </div>
          <ChoiceButton choice="dump" onChoose={swipeTop} />
          <ChoiceButton choice="keep" onChoose={swipeTop} />
        </div>
      </div>
    </div>
  );
}
