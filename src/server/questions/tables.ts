import type { Migration } from '../database/migrate.ts';

export interface QuestionTables {
  modelQuestions: {
    id: string;
    game: string;
    subject: string;
    language: string;
    /** Counts from 1 on each subject in each language. */
    number: number;
    /** The question as JSON, without its id. */
    body: string;
    createdAt: number;
  };
  /** How often the model was called in each hour since 1970, by all processes together. */
  modelCalls: { hour: number; calls: number };
}

export const createQuestionTables: Migration = async ({ schema, required }) => {
  await schema
    .createTable('modelQuestions')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('game', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('language', 'text', required)
    .addColumn('number', 'bigint', required)
    .addColumn('body', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .addUniqueConstraint('modelQuestionsInTurn', ['game', 'subject', 'language', 'number'])
    .execute();
  await schema
    .createTable('modelCalls')
    .addColumn('hour', 'bigint', (column) => column.primaryKey())
    .addColumn('calls', 'bigint', required)
    .execute();
};
