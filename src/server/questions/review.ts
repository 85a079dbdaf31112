import type { Change, Done, QuestionForm } from '#api/editions.ts';
import { repeated } from '#core/lists.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import { sameTextKey } from '#decks/rich-text.ts';
import { printProblems, readFields, textField, type Field, type Problem } from '#games/bank-fields.ts';
import type { Database } from '../database/database.ts';
import { sha256 } from '../ids.ts';
import type { StoredQuestion } from './shelves.ts';

/** Stands for a bank in reports and in the admin's routes. */
export const MODEL_BANK = 'model';

const FIELDS: readonly Field[] = [
  textField('prompt', 90),
  { kind: 'list', name: 'members', fewest: 3, most: 3, of: textField('member', 40) },
  textField('odd', 40),
  textField('why', 160, true),
];

type Wording = { prompt: string; members: string[]; odd: string; why?: string };

interface Found {
  subject: string;
  body: string;
  question: StoredQuestion;
  version: string;
}

export async function findModelQuestion(db: Database, id: string): Promise<Found | undefined> {
  const row = await db.selectFrom('modelQuestions').select(['subject', 'body']).where('id', '=', id).executeTakeFirst();
  return row && { ...row, question: JSON.parse(row.body) as StoredQuestion, version: sha256(row.body) };
}

function wordingOf({ prompt, options, why }: StoredQuestion): Wording {
  const members = options.filter(({ isOdd }) => !isOdd).map(({ text }) => text);
  return { prompt, members, odd: options.find(({ isOdd }) => isOdd)?.text ?? '', why };
}

export async function describeModelQuestion(
  db: Database,
  id: string,
): Promise<{ title: string; detail: string; version?: string } | undefined> {
  const found = await findModelQuestion(db, id);
  if (!found) return undefined;
  const { prompt, members, odd } = wordingOf(found.question);
  return {
    title: prompt,
    detail: `${members.join(', ')} ≠ ${odd}`,
    version: found.question.retired ? undefined : found.version,
  };
}

export async function modelQuestionForm(db: Database, id: string): Promise<Result<QuestionForm, 'not_found'>> {
  const found = await findModelQuestion(db, id);
  if (!found) return refuse('not_found');
  const { subject: subjectTitle, question, version } = found;
  return ok({
    standing: 'built-in',
    retired: Boolean(question.retired),
    subjectTitle,
    fields: FIELDS,
    value: wordingOf(question),
    version,
  });
}

function changed(question: StoredQuestion, change: Change): Result<StoredQuestion, 'not_found' | 'breaks_rules'> {
  if (change.type === 'revert') return refuse('not_found');
  if (change.type !== 'save') return ok({ ...question, retired: change.type === 'retire' || undefined });
  const problems: Problem[] = [];
  const { prompt, members, odd, why } = readFields(FIELDS, change.value, problems) as Wording;
  if (problems.length === 0 && repeated([...members, odd].map(sameTextKey)).length > 0)
    problems.push({ field: 'members', code: 'repeated' });
  if (problems.length > 0) return refuse('breaks_rules', printProblems(problems));
  const options = [...members.map((text) => ({ text, isOdd: false })), { text: odd, isOdd: true }];
  return ok({ ...question, prompt, options, why });
}

/** A retired one stays on its shelf, so that the model does not write it again. */
export async function changeModelQuestion(
  db: Database,
  { item, basedOn, change }: { item: string; basedOn: string; change: Change },
): Promise<Result<Done, 'not_found' | 'edited_meanwhile' | 'breaks_rules'>> {
  const found = await findModelQuestion(db, item);
  if (!found) return refuse('not_found');
  if (found.version !== basedOn) return refuse('edited_meanwhile');
  const question = changed(found.question, change);
  if (!question.ok) return question;
  const { numUpdatedRows } = await db
    .updateTable('modelQuestions')
    .set({ body: JSON.stringify(question.value) })
    .where((where) => where.and({ id: item, body: found.body }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n ? ok({}) : refuse('edited_meanwhile');
}
