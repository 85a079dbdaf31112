import type { ReactNode } from 'react';
import type { PlayerCard } from '#api/values.ts';

export const hueOf = (id: string): number =>
  [...id].reduce((total, character) => (total * 31 + character.charCodeAt(0)) % 360, 0);

/** A player's initial, on a colour that is always theirs. */
export function Avatar({ player: { id, alias }, big }: { player: PlayerCard; big?: boolean }): ReactNode {
  return (
    <span
      aria-hidden
      style={{ background: `hsl(${hueOf(id)} 75% 78%)` }}
      className={`grid shrink-0 place-items-center rounded-full font-display font-extrabold text-black uppercase ${big ? 'size-16 text-3xl' : 'size-10 text-lg'}`}
    >
      {[...alias][0]}
    </span>
  );
}
