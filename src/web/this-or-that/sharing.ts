import { gradeFor } from '#games/this-or-that/score.ts';
import type { ThisOrThat } from '#games/this-or-that/types.ts';
import type { GameSharing } from '../share/game-sharing.ts';

export const sharing: GameSharing<ThisOrThat> = {
  card: ({ outcome: { score, summary } }, _, t) => ({
    colours: ['#124399', '#0b2350', '#fcc829'],
    figures: [
      [t('pay.accuracy'), `${summary.right}/${summary.cardCount}`],
      [t('grade'), gradeFor(score, summary.accuracy) ?? '–'],
    ],
  }),
};
