import type { ReactNode } from 'react';
import { useDrag } from '@use-gesture/react';
import type { Choice } from '#games/this-or-that/types.ts';
import { vibrate } from '../feedback/cues.ts';
import { SKINNED } from '../progress/looks/skinned.ts';
import { axisOf, choiceOf, flightMsOf, leanOf, tiltDegreesOf, type Axis } from './swipe.ts';
import { useText } from './text.ts';

const THRESHOLD_BUZZ_MS = 8;

interface Props {
  index: number;
  /** A choice is the side to which the card has flown. The style sheet moves it between places. */
  place: 'top' | 'behind' | Choice;
  onSwipe(choice: Choice): void;
  children: ReactNode;
}

interface Hold {
  axis?: Axis;
  pastThreshold?: boolean;
}

/** Despite `touch-action`, Chromium takes a flick for a scroll and would spend the next tap on stopping it. */
function claimSwipes(card: HTMLElement | null): (() => void) | undefined {
  if (!card) return undefined;
  const claim = (event: TouchEvent): void => {
    if (event.cancelable && card.hasAttribute('data-held')) event.preventDefault();
  };
  // React's own touch listeners are passive.
  card.addEventListener('touchmove', claim, { passive: false });
  return () => card.removeEventListener('touchmove', claim);
}

export function SwipeCard({ index, place, onSwipe, children }: Props): ReactNode {
  const t = useText();
  // The drag goes straight to the element's style, so that following a finger needs no render.
  const bind = useDrag(
    ({ movement: [x, y], velocity: [speed], direction: [sign], last, event, currentTarget, memo }): Hold => {
      const card = currentTarget as HTMLElement;
      const hold = memo as Hold | undefined;
      const axis = hold?.axis ?? axisOf(x, y);
      if (axis !== 'sideways') return { axis };
      const drag = { x, pxPerMs: speed * sign, cardWidth: card.offsetWidth };
      const lean = leanOf(drag);
      card.toggleAttribute('data-held', !last);
      card.style.setProperty('--drag', `translate(${x}px, ${y / 2}px) rotate(${tiltDegreesOf(drag)}deg)`);
      card.style.setProperty('--lean', String(lean));
      const pastThreshold = Math.abs(lean) === 1;
      if (pastThreshold && !hold?.pastThreshold) vibrate(THRESHOLD_BUZZ_MS);
      // Any other last event means that the system took the finger away.
      const choice = event.type === 'pointerup' ? choiceOf(drag) : undefined;
      if (choice) {
        card.style.setProperty('--flight', `${flightMsOf(drag)}ms`);
        onSwipe(choice);
      }
      return { axis, pastThreshold };
    },
    { filterTaps: true, pointer: { keys: false } },
  );
  return (
    <div
      {...bind()}
      ref={claimSwipes}
      data-card={index}
      data-place={place}
      inert={place !== 'top'}
      style={{ zIndex: -index }}
      className={`site-card site-chunky [--skin-base:#fffdf7] ${SKINNED}`}
    >
      {children}
      <span aria-hidden className="site-stamp site-stamp-keep">
        {t('keep')}
      </span>
      <span aria-hidden className="site-stamp site-stamp-dump">
        {t('dump')}
      </span>
    </div>
  );
}
