import type { ModelWriting, WrittenQuestion } from '#games/game.ts';
import type { Database } from '../database/database.ts';
import { randomId } from '../ids.ts';

const MOST_ON_A_SHELF = 300;
/** A device is given enough for this many runs, where they are already written. */
const RUNS_AHEAD = 3;

/** The questions on one subject in one language, which all players share. */
export interface Shelf {
  game: string;
  subject: string;
  language: string;
}

/** A retired one is given to nobody. */
export type StoredQuestion = Omit<WrittenQuestion, 'id'> & { retired?: true };

type Shelved = StoredQuestion & { id: string; number: number };

/** The newest first. */
export async function questionsOn(db: Database, shelf: Shelf): Promise<Shelved[]> {
  const rows = await db
    .selectFrom('modelQuestions')
    .select(['id', 'number', 'body'])
    .where((where) => where.and(shelf))
    .orderBy('number', 'desc')
    .execute();
  return rows.map(({ body, ...row }) => ({ ...(JSON.parse(body) as StoredQuestion), ...row }));
}

/** Does nothing if another process has added one since `written` was read, as the two may be the same. */
export async function shelve(
  db: Database,
  shelf: Shelf,
  written: readonly Shelved[],
  question: Omit<WrittenQuestion, 'id'>,
  now: number,
): Promise<void> {
  const number = (written[0]?.number ?? 0) + 1;
  await db
    .insertInto('modelQuestions')
    .values({ ...shelf, id: randomId(), number, body: JSON.stringify(question), createdAt: now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** What to give someone who has seen these, and the difficulty that they are shortest of, if more may be written. */
export function supply(
  { stock }: ModelWriting,
  written: readonly Shelved[],
  seen: ReadonlySet<string>,
): { questions: WrittenQuestion[]; lacking?: string } {
  const kinds = Object.entries(stock).map(([difficulty, wanted]) => {
    const unseen = written.filter(
      (question) => question.difficulty === difficulty && !question.retired && !seen.has(question.id),
    );
    return { difficulty, share: unseen.length / wanted, given: unseen.slice(0, wanted * RUNS_AHEAD) };
  });
  const [shortest] = kinds.filter(({ share }) => share < 1).toSorted((a, b) => a.share - b.share);
  return {
    questions: kinds.flatMap(({ given }) => given),
    lacking: written.length < MOST_ON_A_SHELF ? shortest?.difficulty : undefined,
  };
}
