import type { ReactNode } from 'react';
import type { PlayerCard } from '#api/values.ts';
import { useSession } from '../online/session.ts';
import { FramedInitial } from '../progress/looks/FramedInitial.tsx';
import { OwnAvatar } from '../progress/looks/OwnAvatar.tsx';
import { useOutfit } from '../progress/outfit.ts';
import { useFrameOf } from './use-frame.ts';

export const hueOf = (id: string): number =>
  [...id].reduce((total, character) => (total * 31 + character.charCodeAt(0)) % 360, 0);

/** A player's initial, on a colour that is always theirs. */
export function Avatar({ player: { id, alias }, big }: { player: PlayerCard; big?: boolean }): ReactNode {
  const isOwn = useSession((session) => session?.player.id === id);
  const hasFrame = useOutfit(({ frame }) => frame !== 'plain');
  const frame = useFrameOf(id);
  const framed = big ? '-m-2 size-20' : '-m-1 size-12';
  const background = `hsl(${hueOf(id)} 75% 78%)`;
  if (isOwn && hasFrame) return <OwnAvatar className={framed} />;
  if (frame !== 'plain')
    return <FramedInitial alias={alias} frame={frame} background={background} className={framed} />;
  return (
    <span
      aria-hidden
      style={{ background }}
      className={`grid shrink-0 place-items-center rounded-full font-display font-extrabold text-black uppercase ${big ? 'size-16 text-3xl' : 'size-10 text-lg'}`}
    >
      {[...alias][0]}
    </span>
  );
}
