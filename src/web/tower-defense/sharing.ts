import type { TowerDefense } from '#games/tower-defense/types.ts';
import type { GameSharing } from '../share/game-sharing.ts';

export const sharing: GameSharing<TowerDefense> = {
  card: ({ outcome: { summary } }, _, t) => ({
    colours: ['#17603a', '#0a2a22', '#fcd34d'],
    figures: [
      [t('waveReached'), summary.wave],
      [t('lives'), summary.lives],
    ],
  }),
};
