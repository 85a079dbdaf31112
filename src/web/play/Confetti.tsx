import type { ReactNode } from 'react';
import { Pieces } from '../progress/looks/Pieces.tsx';
import { VICTORIES } from '../progress/looks/shows.ts';
import { useOutfit } from '../progress/outfit.ts';

/** The victory animation that the player has equipped. */
export function Confetti(): ReactNode {
  const victory = useOutfit((outfit) => outfit.victory);
  return <Pieces key={victory} show={VICTORIES[victory]} className="fixed inset-0 z-20 overflow-hidden" />;
}
