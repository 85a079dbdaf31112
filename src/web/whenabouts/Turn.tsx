import { useEffect, useEffectEvent, useId, useRef, useState, type ReactNode } from 'react';
import { ArrowRight, Hourglass, Stamp } from 'lucide-react';
import { useStore } from 'zustand';
import { monthAt, monthIndex, type YearMonth } from '#core/history-date.ts';
import { plainText } from '#decks/rich-text.ts';
import type { Grade } from '#games/whenabouts/numbers.ts';
import type { Face, Revealed, Ruler } from '#games/whenabouts/types.ts';
import { afterPaint } from '../feedback/after-paint.ts';
import { announce } from '../feedback/announcer.ts';
import { cue } from '../feedback/cues.ts';
import { useSettings } from '../storage/settings.ts';
import { Button } from '../ui/Button.tsx';
import { KeyHint } from '../ui/KeyHint.tsx';
import { Later, useLater } from '../ui/Later.tsx';
import { clickAtOnce } from '../ui/quick-tap.ts';
import { useDateText } from './date-text.ts';
import { EventCard } from './EventCard.tsx';
import { Readout } from './Readout.tsx';
import { createScrub } from './scrub.ts';
import { Slider } from './Slider.tsx';
import { useText } from './text.ts';
import { ZoomChoice } from './ZoomChoice.tsx';

const AUTO_ADVANCE_MS = 2800;
const LEAVE_MS = 220;
/** Lock and Next are one button, so the second tap of a double tap must find it asleep. */
const SETTLE_MS = 350;
/** A press meant for Next, just after the card moved on by itself, must not lock a ruler that nobody has moved. */
const UNTOUCHED_MS = 1000;
const REACTIONS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
const CUES = {
  great: ['right', 5],
  close: ['right', 0],
  near: ['count', 0],
  far: ['wrong', 0],
} as const satisfies Record<Grade, unknown>;

interface Props {
  face: Face;
  ruler: Ruler;
  /** Set once the guess is locked. */
  revealed: Revealed | undefined;
  /** False while a live run is hidden, when nothing can hold the focus. */
  active: boolean;
  /** The guess is sent, and its verdict is on its way. */
  isLocking: boolean;
  isFirst: boolean;
  isLast: boolean;
  /** The guess of a run that is being watched. The ruler moves there by itself. */
  watched?: YearMonth;
  onLock(guess: YearMonth): void;
  onDone(): void;
}

function useTimeout(ms: number, running: boolean, onTime: () => void): void {
  const fire = useEffectEvent(onTime);
  useEffect(() => {
    if (!running) return undefined;
    const timer = setTimeout(() => fire(), ms);
    return () => clearTimeout(timer);
  }, [ms, running]);
}

/** One card, from the deal through the guess and the reveal until it has left. */
export function Turn({
  face,
  ruler,
  revealed,
  active,
  isLocking,
  isFirst,
  isLast,
  watched,
  onLock,
  onDone,
}: Props): ReactNode {
  const t = useText();
  const dates = useDateText();
  const textId = useId();
  const slider = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const lockedAt = useRef<number>(undefined);
  const [scrub] = useState(() => createScrub(ruler));
  const [reactionNumber] = useState(() => REACTIONS[Math.floor(Math.random() * REACTIONS.length)] ?? 1);
  const [settledOn, setSettledOn] = useState<'guess' | 'reveal'>();
  const [held, setHeld] = useState(false);
  const [leaving, setLeaving] = useState(false);
  const isTouch = matchMedia('(pointer: coarse)').matches;
  const autoAdvance = useSettings((settings) => settings.autoAdvance) && isTouch && !watched;
  const hasMoved = useStore(scrub.store, ({ value }) => value !== scrub.store.getInitialState().value);
  const hasZoomed = useStore(scrub.store, ({ zoom }) => zoom !== 'century');

  const placement = revealed?.placement;
  const placementOnRuler = useLater(placement);
  const phase = revealed ? 'reveal' : 'guess';
  const asleep = leaving || isLocking || (settledOn !== phase && (phase === 'reveal' || !hasMoved));
  const waiting = autoAdvance && phase === 'reveal' && !held && !leaving;
  const reaction = placement ? t(`reaction.${placement.grade}.${reactionNumber}`) : '';

  useTimeout(UNTOUCHED_MS, phase === 'guess', () => setSettledOn('guess'));
  useTimeout(SETTLE_MS, phase === 'reveal', () => setSettledOn('reveal'));
  useTimeout(AUTO_ADVANCE_MS, waiting, () => setLeaving(true));
  useTimeout(LEAVE_MS, leaving, onDone);

  const takeFocus = useEffectEvent(() => (revealed ? button : slider).current?.focus({ preventScroll: true }));
  useEffect(() => {
    // A click takes the focus along, and the arrows and Enter would stop working.
    const onClick = ({ pointerType }: PointerEvent): void => {
      if (pointerType === 'mouse' && scrub.store.getState().draft === undefined) takeFocus();
    };
    addEventListener('click', onClick);
    return () => removeEventListener('click', onClick);
  }, [scrub]);

  useEffect(() => {
    if (active && phase === 'reveal') return afterPaint(takeFocus);
    return active ? takeFocus() : undefined;
  }, [active, phase]);

  const aim = watched && monthIndex(watched);
  useEffect(() => {
    if (aim !== undefined) scrub.travel(aim - scrub.store.getState().value);
  }, [aim, scrub]);

  const enter = useEffectEvent(() => {
    if (!revealed || !placement) return;
    const { grade, points, monthsOff } = placement;
    const [sound, lift] = CUES[grade];
    cue(sound, lift);
    // The ruler may have been moved while the verdict was on its way.
    const { value } = scrub.store.getState();
    scrub.travel((lockedAt.current ?? value) - value - monthsOff);
    const verdict = t('verdict', {
      date: dates.date(revealed.truth.date),
      miss: dates.miss(placement),
      grade: t(`grade.${grade}`),
      points,
    });
    announce([verdict, ...revealed.truth.notes.map(({ text }) => plainText(text))].join(' '));
  });
  useEffect(() => {
    const cancel = afterPaint(enter);
    return () => {
      cancel();
      scrub.halt();
    };
  }, [phase, scrub]);

  function press(): void {
    if (asleep) return;
    if (revealed) {
      cue('whoosh');
      return setLeaving(true);
    }
    const { value, draft } = scrub.store.getState();
    // A typed year that was refused is still on screen, and is not what would be locked.
    if (draft) return;
    lockedAt.current = value;
    onLock(monthAt(value));
  }

  return (
    <>
      <EventCard
        face={face}
        revealed={revealed}
        reaction={reaction}
        textId={textId}
        leaving={leaving}
        onHold={setHeld}
      />
      <Later>
        <div className="mx-auto flex h-12 w-full max-w-lg shrink-0 items-center justify-center gap-1 self-center roomy:h-16">
          {revealed ? (
            <p className="animate-rise text-center font-serif text-[clamp(1.25rem,7vmin,3rem)] leading-none font-bold text-accent-ink">
              {dates.date(revealed.truth.date)}
            </p>
          ) : (
            <Readout scrub={scrub} ruler={ruler} asksMonth={face.asksMonth} onTyped={() => slider.current?.focus()} />
          )}
        </div>
      </Later>
      <div className="relative shrink-0">
        <Slider
          scrub={scrub}
          ruler={ruler}
          element={slider}
          describedBy={textId}
          placement={placementOnRuler}
          onLock={press}
        />
        {isFirst && !hasZoomed && !revealed && (
          <p className="pointer-events-none absolute -bottom-1.5 left-1/2 -translate-x-1/2 animate-rise rounded-full border border-(--paper) bg-(--paper-ink) px-3 py-0.5 text-sm short:text-xs font-bold whitespace-nowrap text-(--paper)">
            {t(`hint.${hasMoved ? 'zoom' : 'move'}.${isTouch ? 'touch' : 'mouse'}`)}
          </p>
        )}
      </div>
      <div className="grid shrink-0 grid-cols-1 gap-2 roomy:grid-cols-2 roomy:gap-4">
        <Later>
          <div className="grid h-11 place-items-center roomy:h-14">
            {placement ? (
              <p className="animate-rise text-center text-sm leading-tight text-soft roomy:text-base">
                <span className="block text-base leading-tight font-extrabold text-ink roomy:text-xl">
                  {dates.miss(placement)}
                </span>{' '}
                {t('youSaid', { date: dates.guess(placement, face) })}
              </p>
            ) : (
              <ZoomChoice scrub={scrub} />
            )}
          </div>
        </Later>
        <Button
          ref={button}
          big
          look={revealed || isLocking ? 'outline' : 'primary'}
          icon={revealed ? ArrowRight : isLocking ? Hourglass : Stamp}
          aria-disabled={asleep}
          onClick={press}
          onTouchEnd={clickAtOnce}
          onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
          className="relative overflow-clip short:min-h-12"
        >
          {waiting && (
            <span
              className="almanac-wait absolute inset-0 bg-accent/25"
              style={{ animationDuration: `${AUTO_ADVANCE_MS}ms` }}
            />
          )}
          {t(revealed ? (isLast ? 'seeResults' : 'next') : 'lock')}
          <KeyHint>Enter</KeyHint>
        </Button>
      </div>
    </>
  );
}
