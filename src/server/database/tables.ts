import { createAccountTables, type AccountTables } from '../accounts/tables.ts';
import { createAdminTables, type AdminTables } from '../admin/tables.ts';
import { createBlobTables, type BlobTables } from '../blobs/tables.ts';
import { createBoardTables, type BoardTables } from '../boards/tables.ts';
import { createChallengeTables, type ChallengeTables } from '../challenges/tables.ts';
import { addRosters, createClassTables, markCountedResults, type ClassTables } from '../classes/tables.ts';
import { createDeckLinkTables, type DeckLinkTables } from '../deck-links/tables.ts';
import { createEditionTables, type EditionTables } from '../editions/tables.ts';
import { createEventTables, type EventTables } from '../events/tables.ts';
import { createFeedTables, type FeedTables } from '../feed/tables.ts';
import { createFigureTables, type FigureTables } from '../figures/tables.ts';
import { createFriendTables, type FriendTables } from '../friends/tables.ts';
import { createLiveTables, type LiveTables } from '../live/tables.ts';
import { createMatchTables, type MatchTables } from '../matches/tables.ts';
import { createPlayerTables, type PlayerTables } from '../players/tables.ts';
import { createProgressTables, type ProgressTables } from '../progress/tables.ts';
import { createPushTables, type PushTables } from '../push/tables.ts';
import { createQuestionTables, type QuestionTables } from '../questions/tables.ts';
import { createRunLinkTables, type RunLinkTables } from '../run-links/tables.ts';
import { createRunTables, createWaitingRuns, indexUncheckedRuns, type RunTables } from '../runs/tables.ts';
import { createSyncTables, type SyncTables } from '../sync/tables.ts';
import { createTeamTables, type TeamTables } from '../teams/tables.ts';
import type { Migration } from './migrate.ts';

export type Tables = PlayerTables &
  AccountTables &
  BlobTables &
  BoardTables &
  QuestionTables &
  RunTables &
  SyncTables &
  DeckLinkTables &
  LiveTables &
  MatchTables &
  EventTables &
  ClassTables &
  FriendTables &
  ProgressTables &
  FeedTables &
  TeamTables &
  RunLinkTables &
  PushTables &
  EditionTables &
  AdminTables &
  FigureTables &
  ChallengeTables;

/** They run in the order of their names. A released one never changes: add another. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-players': createPlayerTables,
  '002-blobs': createBlobTables,
  '003-runs': createRunTables,
  '004-sync': createSyncTables,
  '005-live': createLiveTables,
  '010-accounts': createAccountTables,
  '020-friends': createFriendTables,
  '021-challenges': createChallengeTables,
  '030-deck-links': createDeckLinkTables,
  '040-boards': createBoardTables,
  '050-questions': createQuestionTables,
  '060-matches': createMatchTables,
  '070-classes': createClassTables,
  '080-events': createEventTables,
  '090-progress': createProgressTables,
  '100-feed': createFeedTables,
  '110-teams': createTeamTables,
  '120-run-links': createRunLinkTables,
  '130-push': createPushTables,
  '140-editions': createEditionTables,
  '150-admin': createAdminTables,
  '160-figures': createFigureTables,
  '170-unchecked-runs': indexUncheckedRuns,
  '180-counted-results': markCountedResults,
  '190-waiting-runs': createWaitingRuns,
  '200-rosters': addRosters,
};
