import { memo, type ReactNode } from 'react';
import type { CosmeticId } from '#progress/cosmetics.ts';
import { Pieces } from './Pieces.tsx';
import { SHAPES } from './shapes.ts';
import { EFFECTS } from './shows.ts';

interface Props {
  effect: CosmeticId<'effect'>;
  /** Each rise plays the effect. */
  uses: number;
}

/** Lies over a power card: a small emblem, which is all there is of it with reduced motion, and the burst. */
export const PowerEffect = memo(function PowerEffect({ effect, uses }: Props): ReactNode {
  if (effect === 'plain') return null;
  const show = EFFECTS[effect];
  return (
    <>
      <svg
        aria-hidden
        data-effect={effect}
        viewBox="0 0 24 24"
        className="pointer-events-none absolute top-1.5 right-1.5 size-3"
      >
        <path d={SHAPES[show.shape]} fill={show.colours[0]} fillRule="evenodd" />
      </svg>
      {uses > 0 && (
        <Pieces key={uses} show={show} className="absolute top-1/4 left-1/2 z-10 size-44 -translate-1/2 text-base" />
      )}
    </>
  );
});
