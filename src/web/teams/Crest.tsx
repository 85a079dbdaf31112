import type { ReactNode } from 'react';
import { hueOf } from '../friends/Avatar.tsx';

/** A team's initial, on a shield whose colour is always its own. */
export function Crest({ id, name, big }: { id: string; name: string; big?: boolean }): ReactNode {
  const hue = hueOf(id);
  return (
    <span
      aria-hidden
      className={`relative grid shrink-0 place-items-center ${big ? 'size-18 text-3xl' : 'size-10 text-lg'}`}
    >
      <svg viewBox="0 0 40 40" className="absolute inset-0">
        <path
          d="M20 2l16 5v13c0 9-7 15-16 18C11 35 4 29 4 20V7z"
          fill={`hsl(${hue} 85% 74%)`}
          stroke={`hsl(${hue} 65% 42%)`}
          strokeWidth={2.5}
          strokeLinejoin="round"
        />
        <path d="M20 3.5v33C12 33.5 5.5 28.5 5.5 20V8z" fill="#fff" opacity={0.3} />
      </svg>
      <span className="relative font-display font-extrabold text-black uppercase">{[...name][0]}</span>
    </span>
  );
}
