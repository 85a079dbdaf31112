import type { ReactNode } from 'react';
import { range } from '#core/lists.ts';
import type { CosmeticId } from '#progress/cosmetics.ts';
import { SHAPES } from './shapes.ts';

const ring = (stroke: string, width = 6, r = 34): ReactNode => (
  <circle r={r} fill="none" stroke={stroke} strokeWidth={width} />
);

/** Something drawn at the top, repeated at each of these angles. */
const turned = (angles: number[], draw: (index: number) => ReactNode): ReactNode =>
  angles.map((angle, index) => (
    <g key={angle} transform={`rotate(${angle})`}>
      {draw(index)}
    </g>
  ));

const evenly = (count: number): number[] => range(count).map((index) => (360 * index) / count);

const shape = (name: keyof typeof SHAPES, fill: string, x: number, y: number, scale: number): ReactNode => (
  <path d={SHAPES[name]} fill={fill} transform={`translate(${x} ${y}) scale(${scale}) translate(-12 -12)`} />
);

const branch = turned([38, 62, 86, 110, 134, 158], (index) => (
  <path d="M4-35Q3-49-13-48-11-34 4-35z" fill={index % 2 ? '#65c32f' : '#22a559'} />
));

const flower = (fill: string): ReactNode => (
  <g transform="translate(0 -38)">
    {turned(evenly(5), () => (
      <circle cy={-6} r={4.6} fill={fill} />
    ))}
    <circle r={3.4} fill="#facc15" />
  </g>
);

/** In a box from −50 to 50, around a face of radius 32. */
export const FRAMES: Record<CosmeticId<'frame'>, ReactNode> = {
  plain: null,
  sprout: (
    <>
      {branch}
      <g transform="scale(-1 1)">{branch}</g>
      {ring('#15803d', 5)}
    </>
  ),
  cog: (
    <>
      {turned(evenly(10), () => (
        <path d="M-8-37l2-11H6l2 11z" fill="#7c8db0" />
      ))}
      {ring('#7c8db0', 10, 36)}
      {ring('#46536f', 2.5, 32)}
      {turned(evenly(10), () => (
        <circle cy={-38} r={2} fill="#e8eefb" />
      ))}
    </>
  ),
  blossom: (
    <>
      {ring('#34b36b', 5)}
      {turned(evenly(8), (index) => flower(index % 2 ? '#f472b6' : '#c084fc'))}
    </>
  ),
  blaze: (
    <>
      {turned(evenly(12), () => shape('flame', '#ef4444', 0, -39, 0.9))}
      {turned(
        evenly(12).map((angle) => angle + 15),
        () => shape('flame', '#fb923c', 0, -38, 0.65),
      )}
      {ring('#fbbf24', 5)}
    </>
  ),
  crystal: (
    <>
      {turned(evenly(12), (index) => (
        <g transform={index % 2 ? 'scale(0.88)' : undefined}>
          <path d="M0-50l8 12-8 9-8-9z" fill="#38bdf8" />
          <path d="M0-50l8 12-8 9z" fill="#6366f1" />
        </g>
      ))}
      {ring('#a5e8fd', 4, 33)}
    </>
  ),
  moon: (
    <>
      {ring('#4f46e5', 11, 37)}
      {turned([100, 140, 180, 220, 260, 300, 340], (index) => shape('spark', '#fff', 0, -37, index % 2 ? 0.25 : 0.4))}
      <path d="M27-47a17 17 0 1 0 21 24 14 14 0 0 1-21-24z" fill="#fde047" stroke="#a16207" />
    </>
  ),
  crown: (
    <>
      {ring('#b7791f', 9, 35)}
      {ring('#fde047', 4, 35)}
      {turned([75, 127, 180, 233, 285], (index) => (
        <circle cy={-35} r={4.5} fill={index % 2 ? '#2563eb' : '#e11d48'} />
      ))}
      <path
        d="M-19-26l-4-19 13 8L0-49l10 12 13-8-4 19z"
        fill="#facc15"
        stroke="#a16207"
        strokeWidth={2}
        strokeLinejoin="round"
      />
      <circle cy={-34} r={3.5} fill="#e11d48" />
    </>
  ),
};
