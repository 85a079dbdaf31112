import { accounts } from './accounts/index.ts';
import { blobs } from './blobs/index.ts';
import { boards } from './boards/index.ts';
import { challenges } from './challenges/index.ts';
import { deckLinks } from './deck-links/index.ts';
import { events } from './events/index.ts';
import { classes } from './classes/index.ts';
import type { Feature } from './feature.ts';
import { friends } from './friends/index.ts';
import { health } from './health.ts';
import { live } from './live/index.ts';
import { matches } from './matches/index.ts';
import { news } from './news/index.ts';
import { players } from './players/index.ts';
import { questions } from './questions/index.ts';
import { runs } from './runs/index.ts';
import { sync } from './sync/index.ts';
import { progress } from './progress/index.ts';
import { feed } from './feed/index.ts';
import { teams } from './teams/index.ts';
import { runLinks } from './run-links/index.ts';
import { push } from './push/index.ts';
import { editions } from './editions/index.ts';
import { admin } from './admin/index.ts';
import { figures } from './figures/index.ts';

export const FEATURES: readonly Feature[] = [
  health,
  players,
  accounts,
  blobs,
  runs,
  sync,
  deckLinks,
  news,
  live,
  friends,
  challenges,
  matches,
  classes,
  boards,
  events,
  questions,
  progress,
  feed,
  teams,
  runLinks,
  push,
  editions,
  admin,
  figures,
];
