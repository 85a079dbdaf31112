import type { ReactNode } from 'react';
import type { CosmeticId } from '#progress/cosmetics.ts';
import { FRAMES } from './frames.tsx';

interface Props {
  alias: string;
  frame: CosmeticId<'frame'>;
  /** A light colour, in place of the accent. */
  background?: string;
  /** Its size. */
  className: string;
}

export function FramedInitial({ alias, frame, background, className }: Props): ReactNode {
  return (
    <span
      aria-hidden
      data-frame={frame}
      className={`@container relative grid shrink-0 place-items-center ${className}`}
    >
      <span
        style={background ? { background, color: 'black' } : undefined}
        className={`grid place-items-center rounded-full bg-linear-to-br from-accent to-accent-end font-display text-[36cqw] leading-none font-extrabold text-on-accent uppercase ${frame === 'plain' ? 'size-4/5' : 'size-2/3'}`}
      >
        {[...alias][0]}
      </span>
      <svg viewBox="-50 -50 100 100" className="absolute inset-0 size-full">
        {FRAMES[frame]}
      </svg>
    </span>
  );
}
