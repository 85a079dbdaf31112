import { lazy } from 'react';
import type { GameTile } from '../shell/game-tile.ts';
import art from './tile.svg';

export const whenabouts: GameTile = {
  id: 'whenabouts',
  name: 'Whenabouts',
  tagline: { en: 'When did it happen?', vi: 'Xảy ra khi nào?', ja: 'それはいつの出来事？' },
  art,
  contentLanguage: 'en',
  load: () => import('./index.tsx'),
  loadScreens: () => import('./screens.ts'),
  loadSetup: () => import('./setup.ts'),
  HomeCard: lazy(() => import('./TodayCard.tsx')),
};
