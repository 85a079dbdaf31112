import { HOUR_MS } from '#core/calendar.ts';
import { ok, type Result } from '#core/result.ts';
import type { ModelWriting, WritingTask } from '#games/game.ts';
import type { Services } from '../feature.ts';
import { askModel } from './model.ts';
import { questionsOn, shelve, supply, type Shelf } from './shelves.ts';

const MOST_FAILURES_IN_A_ROW = 4;
const REST_MS = 60_000;

/** Someone who has seen these wants a run's worth of others. */
interface Wish {
  shelf: Shelf;
  writing: ModelWriting;
  content: WritingTask['content'];
  seen: ReadonlySet<string>;
}

export interface Writer {
  /** Whether the model will be asked. It is not, for a while, on a subject where it keeps failing. */
  wish(wish: Wish): boolean;
  stop(): Promise<void>;
}

/** Asks the model in the background, one call at a time, taking the shelves in turn. */
export function startWriter({ app, db, now, settings }: Services): Writer {
  const wishes = new Map<string, Wish>();
  const failures = new Map<string, number>();
  const restsUntil = new Map<string, number>();
  const stopping = new AbortController();
  let working: Promise<void> | undefined;

  async function mayCall(): Promise<boolean> {
    const counted = await db
      .insertInto('modelCalls')
      .values({ hour: Math.floor(now() / HOUR_MS), calls: 1 })
      .onConflict((conflict) =>
        conflict
          .column('hour')
          .doUpdateSet((column) => ({ calls: column('modelCalls.calls', '+', 1) }))
          .where('modelCalls.calls', '<', settings.MODEL_CALLS_PER_HOUR),
      )
      .returning('calls')
      .executeTakeFirst();
    return counted !== undefined;
  }

  async function writeOne({ shelf, writing, content, seen }: Wish): Promise<Result<'written' | 'enough'>> {
    const written = await questionsOn(db, shelf);
    const difficulty = supply(writing, written, seen).lacking;
    if (!difficulty) return ok('enough');
    const task = { content, difficulty, written };
    const reply = await askModel(settings, writing.prompt(task), { stopped: stopping.signal, mayCall });
    const question = reply.ok ? writing.check(task, reply.value) : reply;
    if (!question.ok) return question;
    await shelve(db, shelf, written, question.value, now());
    return ok('written');
  }

  async function work(): Promise<void> {
    // A Map's iterator also meets what is added meanwhile, so a wish that is put back goes to the end of the line.
    for (const [key, wish] of wishes) {
      const result = await writeOne(wish);
      if (stopping.signal.aborted) return;
      const latest = wishes.get(key) ?? wish;
      wishes.delete(key);
      if (!result.ok)
        app.log.warn({ ...wish.shelf, code: result.code, detail: result.detail }, 'the model gave no question');
      const failed = result.ok ? 0 : (failures.get(key) ?? 0) + 1;
      const givesUp = !result.ok && (failed >= MOST_FAILURES_IN_A_ROW || result.code === 'out_of_calls');
      failures.set(key, givesUp ? 0 : failed);
      if (givesUp) restsUntil.set(key, now() + REST_MS);
      else if (!result.ok || result.value === 'written' || latest !== wish) wishes.set(key, latest);
    }
  }

  return {
    wish(wish) {
      const key = Object.values(wish.shelf).join('/');
      if (stopping.signal.aborted || now() < (restsUntil.get(key) ?? 0)) return false;
      wishes.set(key, wish);
      working ??= work()
        .catch((error: unknown) => app.log.error({ err: error }, 'writing a question failed'))
        .finally(() => (working = undefined));
      return true;
    },
    async stop() {
      stopping.abort();
      await working;
    },
  };
}
