import { memo, useState, type CSSProperties, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { monthAt, monthIndex } from '#core/history-date.ts';
import type { Placement, Ruler } from '#games/whenabouts/types.ts';
import { useDateText } from './date-text.ts';
import type { Scrub } from './scrub.ts';
import { marksAround, pixelsPerMonth, STEP_MONTHS, type Mark, type Zoom } from './zoom.ts';

/** Half of the widest that the ruler is drawn. */
const REACH_PX = 500;
/** The marks are drawn afresh only after the ruler has moved this far. In between, the drawing slides. */
const REDRAW_PX = 240;
const MARK_HEIGHTS: Record<Mark['size'], string> = { small: '16%', medium: '26%', large: '36%' };
/** The width that a new zoom grows or shrinks from. */
const [ZOOM_IN_FROM, ZOOM_OUT_FROM] = [0.35, 2.5];

interface MarksProps {
  /** The month index at which x is 0. */
  origin: number;
  zoom: Zoom;
  month: number;
  ruler: Ruler;
}

const Marks = memo(function Marks({ origin, zoom, month, ruler }: MarksProps): ReactNode {
  const dates = useDateText();
  const reach = Math.min(REACH_PX, Math.max(innerWidth, innerHeight) / 2) + REDRAW_PX / 2;
  return marksAround(origin, reach, zoom, month, ruler).map(({ index, size }) => {
    const x = (index - origin) * pixelsPerMonth(zoom);
    const date = monthAt(index);
    const isLarge = size === 'large';
    return (
      <g key={index}>
        <line x1={x} x2={x} y2={MARK_HEIGHTS[size]} stroke="currentColor" strokeWidth={isLarge ? 2 : 1} />
        {size !== 'small' && (
          <text
            x={x}
            y="61%"
            textAnchor="middle"
            fill="currentColor"
            className={isLarge ? 'text-[min(1em,17px)] font-bold' : 'text-[min(0.75em,12px)] font-medium'}
          >
            {zoom === 'year' && !isLarge ? dates.month(date.month) : dates.mark(date.year)}
          </text>
        )}
      </g>
    );
  });
});

function useZoomedFrom(zoom: Zoom): number {
  const [last, setLast] = useState({ zoom, from: 1 });
  if (zoom !== last.zoom)
    setLast({ zoom, from: STEP_MONTHS[zoom] < STEP_MONTHS[last.zoom] ? ZOOM_IN_FROM : ZOOM_OUT_FROM });
  return last.from;
}

/** The ruled paper under the needle. After a lock it also shows the way from the guess. */
export function Scale({ scrub, ruler, placement }: { scrub: Scrub; ruler: Ruler; placement?: Placement }): ReactNode {
  const { position, value, zoom } = useStore(scrub.store);
  const from = useZoomedFrom(zoom);
  const perMonth = pixelsPerMonth(zoom);
  const origin = (Math.round((position * perMonth) / REDRAW_PX) * REDRAW_PX) / perMonth;
  const needleX = (position - origin) * perMonth;
  const guessX = placement ? (monthIndex(placement.guess) - origin) * perMonth : 0;
  // With a cursor of its own, the marks are not styled again when the slider changes its.
  return (
    <div
      key={zoom}
      aria-hidden
      className="almanac-zoom pointer-events-none absolute inset-0 cursor-auto contain-strict"
      style={{ '--from': from } as CSSProperties}
    >
      <svg
        className="absolute left-1/2 h-full w-px overflow-visible font-serif will-change-transform"
        style={{ transform: `translateX(${-needleX}px)` }}
      >
        {placement && (
          <rect
            x={Math.min(needleX, guessX)}
            width={Math.abs(needleX - guessX)}
            height={MARK_HEIGHTS.large}
            fill={`var(--grade-${placement.grade})`}
          />
        )}
        <Marks origin={origin} zoom={zoom} month={zoom === 'year' ? 1 : monthAt(value).month} ruler={ruler} />
        {placement && (
          <g stroke="currentColor" strokeWidth={2.5}>
            <line x1={guessX} x2={guessX} y2={MARK_HEIGHTS.large} />
            <circle cx={guessX} cy={MARK_HEIGHTS.large} r={5} fill="var(--paper)" />
          </g>
        )}
      </svg>
    </div>
  );
}
