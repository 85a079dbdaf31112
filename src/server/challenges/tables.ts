import type { Challenge, ChallengeVerdict } from '#api/challenges.ts';
import type { Migration } from '../database/migrate.ts';

export interface ChallengeRow {
  id: string;
  challengerId: string;
  friendId: string;
  status: Challenge['status'];
  game: string;
  rulesVersion: number;
  contentHash: string;
  /** Both are canonical JSON. */
  subject: string;
  options: string;
  seed: string;
  grantKey: string;
  createdAt: number;
  expiresAt: number;
  acceptedAt: number | null;
}

export interface ChallengeRunRow {
  challengeId: string;
  playerId: string;
  runId: string;
  /** JSON: the figures that are shown, and the rank that is compared. */
  mark: string;
  rank: string;
  /** Both are null until both have played. */
  verdict: ChallengeVerdict | null;
  settledAt: number | null;
}

export interface ChallengeTables {
  challenges: ChallengeRow;
  /** The one run of each player that counts. */
  challengeRuns: ChallengeRunRow;
}

export const createChallengeTables: Migration = async ({ schema, required, ofPlayer }) => {
  await schema
    .createTable('challenges')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('challengerId', 'text', ofPlayer)
    .addColumn('friendId', 'text', ofPlayer)
    .addColumn('status', 'text', required)
    .addColumn('game', 'text', required)
    .addColumn('rulesVersion', 'bigint', required)
    .addColumn('contentHash', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('options', 'text', required)
    .addColumn('seed', 'text', required)
    .addColumn('grantKey', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .addColumn('expiresAt', 'bigint', required)
    .addColumn('acceptedAt', 'bigint')
    .execute();
  await schema.createIndex('challengesByChallenger').on('challenges').column('challengerId').execute();
  await schema.createIndex('challengesByFriend').on('challenges').column('friendId').execute();
  await schema.createIndex('challengesByStatus').on('challenges').columns(['status', 'expiresAt']).execute();
  await schema
    .createTable('challengeRuns')
    .addColumn('challengeId', 'text', (column) => column.notNull().references('challenges.id').onDelete('cascade'))
    .addColumn('playerId', 'text', ofPlayer)
    .addColumn('runId', 'text', required)
    .addColumn('mark', 'text', required)
    .addColumn('rank', 'text', required)
    .addColumn('verdict', 'text')
    .addColumn('settledAt', 'bigint')
    .addPrimaryKeyConstraint('challengeRunsKey', ['challengeId', 'playerId'])
    .execute();
  await schema.createIndex('challengeRunsByPlayer').on('challengeRuns').column('playerId').execute();
};
