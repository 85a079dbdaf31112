import type { Oddyssey } from '#games/oddyssey/types.ts';
import type { GameSharing } from '../share/game-sharing.ts';

export const sharing: GameSharing<Oddyssey> = {
  card: ({ content, outcome: { summary, items } }, _, t) => ({
    colours: ['#25105a', '#0c0828', 'accent' in content ? content.accent : '#22d3ee'],
    streak: [t('longestStreak'), summary.longestStreak],
    figures: [
      [t('right'), `${summary.right}/${items.length}`],
      [t('bestCombo'), `×${summary.bestCombo}`],
    ],
  }),
};
