import type { ColumnDefinitionBuilder } from 'kysely';
import type { NoteKind, QuestionFault } from '#api/question-notes.ts';
import type { Migration } from '../database/migrate.ts';

export interface EditionTables {
  /** Each change of a bank raises its number, by compare-and-set. A bank that was never edited has no row. */
  editions: { bank: string; number: number };
  /** See `Edit` in `games/bank-edits.ts`. */
  contentEdits: {
    bank: string;
    subject: string;
    item: string;
    value: string | null;
    retired: number;
    base: string | null;
    version: number;
    editorId: string | null;
    editedAt: number;
  };
  /** What a subject was until an edition replaced it, for the events that were then in progress. */
  replacedContents: {
    game: string;
    subjectId: string;
    /** Empty where there is one version for all. */
    language: string;
    edition: number;
    replacedAt: number;
    hash: string;
    title: string;
    /** Whether nothing took its place. */
    withdrawn: number;
  };
  /** Players' reports and submissions. */
  questionNotes: {
    id: string;
    kind: NoteKind;
    /** What the queue groups by: bank, subject and item. */
    question: string;
    bank: string;
    subject: string;
    item: string;
    language: string;
    reason: QuestionFault | null;
    shown: string;
    note: string;
    /** A submitted question, as JSON. */
    suggestion: string | null;
    playerId: string | null;
    createdAt: number;
    /** 0 while it waits. */
    settledAt: number;
  };
}

/** The row outlives its author, whose name `playerLeaving` takes off it before the cascade. */
const ofAuthor = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.references('players.id').onDelete('cascade');

export const createEditionTables: Migration = async ({ schema, required }) => {
  await schema
    .createTable('editions')
    .addColumn('bank', 'text', (column) => column.primaryKey())
    .addColumn('number', 'bigint', required)
    .execute();
  await schema
    .createTable('contentEdits')
    .addColumn('bank', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('item', 'text', required)
    .addColumn('value', 'text')
    .addColumn('retired', 'bigint', required)
    .addColumn('base', 'text')
    .addColumn('version', 'bigint', required)
    .addColumn('editorId', 'text', ofAuthor)
    .addColumn('editedAt', 'bigint', required)
    .addPrimaryKeyConstraint('contentEditsKey', ['bank', 'subject', 'item'])
    .execute();
  await schema.createIndex('contentEditsByEditor').on('contentEdits').column('editorId').execute();
  await schema
    .createTable('replacedContents')
    .addColumn('game', 'text', required)
    .addColumn('subjectId', 'text', required)
    .addColumn('language', 'text', required)
    .addColumn('edition', 'bigint', required)
    .addColumn('replacedAt', 'bigint', required)
    .addColumn('hash', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('withdrawn', 'bigint', required)
    .addPrimaryKeyConstraint('replacedContentsKey', ['game', 'subjectId', 'language', 'edition'])
    .execute();
  await schema
    .createTable('questionNotes')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('kind', 'text', required)
    .addColumn('question', 'text', required)
    .addColumn('bank', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('item', 'text', required)
    .addColumn('language', 'text', required)
    .addColumn('reason', 'text')
    .addColumn('shown', 'text', required)
    .addColumn('note', 'text', required)
    .addColumn('suggestion', 'text')
    .addColumn('playerId', 'text', ofAuthor)
    .addColumn('createdAt', 'bigint', required)
    .addColumn('settledAt', 'bigint', required)
    .execute();
  await schema
    .createIndex('questionNotesWaiting')
    .on('questionNotes')
    .columns(['settledAt', 'question', 'createdAt', 'kind', 'reason'])
    .execute();
  await schema
    .createIndex('questionNotesByPlayer')
    .on('questionNotes')
    .columns(['playerId', 'settledAt', 'question'])
    .execute();
};
