import type { accountRoutes } from './accounts.ts';
import type { blobRoutes } from './blobs.ts';
import type { boardRoutes } from './boards.ts';
import type { challengeRoutes } from './challenges.ts';
import type { deckLinkRoutes } from './deck-links.ts';
import type { eventRoutes } from './events.ts';
import type { classRoutes } from './classes.ts';
import type { friendRoutes } from './friends.ts';
import type { healthRoutes } from './health.ts';
import type { matchRoutes } from './matches.ts';
import type { playerRoutes } from './players.ts';
import type { questionRoutes } from './questions.ts';
import type { runRoutes } from './runs.ts';
import type { syncRoutes } from './sync.ts';
import type { progressRoutes } from './progress.ts';
import type { feedRoutes } from './feed.ts';
import type { teamRoutes } from './teams.ts';
import type { runLinkRoutes } from './run-links.ts';
import type { pushRoutes } from './push.ts';
import type { editionRoutes } from './editions.ts';
import type { questionNoteRoutes } from './question-notes.ts';
import type { adminRoutes } from './admin.ts';
import type { figureRoutes } from './figures.ts';

/** Every route by its name. It is a type alone, so that a client pays nothing for the schemas. */
export type Api = typeof healthRoutes &
  typeof playerRoutes &
  typeof accountRoutes &
  typeof blobRoutes &
  typeof boardRoutes &
  typeof questionRoutes &
  typeof runRoutes &
  typeof syncRoutes &
  typeof deckLinkRoutes &
  typeof eventRoutes &
  typeof classRoutes &
  typeof friendRoutes &
  typeof matchRoutes &
  typeof progressRoutes &
  typeof feedRoutes &
  typeof teamRoutes &
  typeof runLinkRoutes &
  typeof pushRoutes &
  typeof editionRoutes &
  typeof questionNoteRoutes &
  typeof adminRoutes &
  typeof figureRoutes &
  typeof challengeRoutes;
