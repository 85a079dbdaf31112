import type { GameTile } from '../shell/game-tile.ts';
import art from './tile.svg';

export const oddyssey: GameTile = {
  id: 'oddyssey',
  name: 'Oddyssey',
  tagline: { en: 'Odd one out in 60 s', vi: 'Tìm điểm lạc loài trong 60 giây', ja: '60秒で仲間外れ探し' },
  art,
  load: () => import('./index.tsx'),
  loadScreens: () => import('./screens.ts'),
  loadSetup: () => import('./setup.ts'),
};
