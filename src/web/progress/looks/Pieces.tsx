import { memo, useState, type CSSProperties, type ReactNode } from 'react';
import { range } from '#core/lists.ts';
import { SHAPES } from './shapes.ts';
import type { Show } from './shows.ts';
import './looks.css';

const EASINGS = { drift: 'linear', burst: 'cubic-bezier(0.1, 0.7, 0.4, 1)', sway: 'ease-in-out', toss: 'linear' };

const between = (low: number, high: number): number => low + Math.random() * (high - low);

function styleOf({ motion, colours, ms, path, isRound }: Show, index: number, still: boolean): CSSProperties {
  const { from, by, size, spin = 0, delayMs = 0, colour = index } = path(between, index);
  const place = { left: `${from[0]}%`, top: `${from[1]}%`, width: `${size}em`, fill: colours[colour % colours.length] };
  const [across, down] = isRound ? ['cqmin', 'cqmin'] : ['cqw', 'cqh'];
  if (still) {
    const share = motion === 'burst' ? 0.85 : between(0.2, 0.85);
    return {
      ...place,
      opacity: 1,
      transform: `translate(${by[0] * share}${across}, ${by[1] * share}${down}) rotate(${spin * share}deg)`,
    };
  }
  return {
    ...place,
    animation: `piece-${motion} ${ms}ms ${delayMs}ms ${EASINGS[motion]}`,
    '--x': `${by[0]}${across}`,
    '--y': `${by[1]}${down}`,
    '--spin': `${spin}deg`,
  } as CSSProperties;
}

interface Props {
  show: Show;
  /** One moment of it, as a picture. */
  still?: boolean;
  /** Places the stage, and gives it a size. */
  className: string;
}

/** Plays once when it mounts, by transform and opacity alone. A new `key` plays it again. */
export const Pieces = memo(function Pieces({ show, still = false, className }: Props): ReactNode {
  const [pieces] = useState(() => range(show.count).map((index) => ({ index, style: styleOf(show, index, still) })));
  return (
    <span aria-hidden data-pieces={show.shape} className={`pointer-events-none [container-type:size] ${className}`}>
      {pieces.map(({ index, style }) => (
        <span key={index} className="piece" style={style}>
          <svg viewBox="0 0 24 24">
            <path d={SHAPES[show.shape]} fillRule="evenodd" />
          </svg>
        </span>
      ))}
    </span>
  );
});
