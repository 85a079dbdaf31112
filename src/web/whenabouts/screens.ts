import '@fontsource-variable/fraunces';
import './almanac.css';
import { dailyRunOf } from '#games/whenabouts/daily.ts';
import { rules } from '#games/whenabouts/rules.ts';
import type { Whenabouts } from '#games/whenabouts/types.ts';
import type { Screens } from '../play/handle.ts';
import { Play } from './Play.tsx';
import { Results } from './Results.tsx';

export const screens: Screens<Whenabouts> = {
  rules: [rules],
  timed: false,
  onlyRun: ({ options, subject }, runs) => (options.mode === 'daily' ? dailyRunOf(runs, subject.id) : undefined),
  Play,
  Results,
};
