import type { Insertable } from 'kysely';
import type { Done, Settling } from '#api/editions.ts';
import type { questionNoteRoutes } from '#api/question-notes.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import { collectionOf } from '#games/built-in.ts';
import { transact, type Database } from '../database/database.ts';
import type { Services } from '../feature.ts';
import type { Handlers } from '../http/serve.ts';
import { sha256 } from '../ids.ts';
import { findModelQuestion, MODEL_BANK } from '../questions/review.ts';
import { ADDED_PREFIX, findSubject } from './edits.ts';
import type { EditionTables } from './tables.ts';

export const WAITING = 0;
const MOST_WAITING_A_PLAYER = 100;
const ID_LENGTH = 32;

type Note = Omit<Insertable<EditionTables['questionNotes']>, 'question' | 'createdAt' | 'settledAt'> & {
  playerId: string;
};

/** Mixed with the player's, so that nobody's choice of id can shut out another's. */
const noteId = (playerId: string, chosen: string): string => sha256(`${playerId}/${chosen}`).slice(0, ID_LENGTH);

export async function settle(db: Database, { question, upTo }: Settling, now: number): Promise<void> {
  await db
    .updateTable('questionNotes')
    .set({ settledAt: now })
    .where((where) => where.and({ settledAt: WAITING, question }))
    .where('createdAt', '<=', upTo)
    .execute();
}

/** An accepted question keeps its submission's id, so a report on it differs only in having come later. */
export async function isSettledSubmission(db: Database, { question, upTo }: Settling): Promise<boolean> {
  const id = question.split(` ${ADDED_PREFIX}`).at(-1) ?? '';
  const note = await db
    .selectFrom('questionNotes')
    .select('settledAt')
    .where('id', '=', id)
    .where('createdAt', '>=', upTo)
    .executeTakeFirst();
  return note !== undefined && note.settledAt !== WAITING;
}

/** A player's later report on a question takes the place of their earlier one. */
function keep({ db, now }: Services, note: Note): Promise<Result<Done, 'too_many_waiting'>> {
  const question = `${note.bank} ${note.subject} ${note.item}`;
  return transact(db, async (trx) => {
    if (await trx.selectFrom('questionNotes').select('id').where('id', '=', note.id).executeTakeFirst()) return ok({});
    const own = { playerId: note.playerId, settledAt: WAITING };
    const waiting = await trx
      .selectFrom('questionNotes')
      .select(['id', 'question'])
      .where((where) => where.and(own))
      .execute();
    const earlier = waiting.find((other) => other.question === question);
    if (earlier) await trx.deleteFrom('questionNotes').where('id', '=', earlier.id).execute();
    else if (waiting.length >= MOST_WAITING_A_PLAYER) return refuse('too_many_waiting');
    await trx
      .insertInto('questionNotes')
      .values({ ...note, question, createdAt: now(), settledAt: WAITING })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return ok({});
  });
}

/** The ids under which an admin finds the question that a run names. */
async function locate(
  db: Database,
  bankId: string,
  subject: string,
  item: string,
): Promise<{ subject: string; item: string } | undefined> {
  if (bankId === MODEL_BANK) {
    const written = await findModelQuestion(db, item);
    return written && { subject: written.subject, item };
  }
  const bank = collectionOf(bankId)?.bank;
  const items = (bank && (await findSubject(db, bank, subject))?.items) ?? [];
  const entry = bank?.dealtByPlace ? items[Number(item) - 1] : items.find(({ id }) => id === item);
  return entry && { subject, item: entry.id };
}

type Sending = Extract<keyof typeof questionNoteRoutes, `PUT ${string}`>;

export function sendingHandlers(services: Services): Handlers<Pick<typeof questionNoteRoutes, Sending>> {
  const { db } = services;
  return {
    async 'PUT /api/question-reports/:id'({ caller, params, body: { shown = '', ...body } }) {
      const place = await locate(db, body.bank, body.subject, body.item);
      if (!place) return refuse('not_found');
      return keep(services, {
        ...body,
        ...place,
        id: noteId(caller.id, params.id),
        playerId: caller.id,
        kind: 'report',
        shown,
      });
    },

    async 'PUT /api/question-submissions/:id'({ caller, params, body: { question, ...body } }) {
      // The theme may be gone by the time that a device is online again. The admin then picks another.
      if (!collectionOf(body.bank)?.bank.fromSuggestion) return refuse('not_found');
      const id = noteId(caller.id, params.id);
      return keep(services, {
        ...body,
        id,
        playerId: caller.id,
        kind: 'submission',
        item: ADDED_PREFIX + id,
        language: question.language,
        shown: '',
        suggestion: JSON.stringify(question),
      });
    },
  };
}
