import type { NoteKind, questionNoteRoutes, WaitingQuestion } from '#api/question-notes.ts';
import { itemAt } from '#core/lists.ts';
import { ok } from '#core/result.ts';
import type { Suggestion } from '#games/bank.ts';
import { collectionOf } from '#games/built-in.ts';
import type { Database } from '../database/database.ts';
import type { Services } from '../feature.ts';
import type { Handlers } from '../http/serve.ts';
import { describeModelQuestion, MODEL_BANK } from '../questions/review.ts';
import { findSubject, versionOf } from './edits.ts';
import { settle, WAITING } from './notes.ts';
import { entryIn } from './plan.ts';

const PAGE_SIZE = 20;
const NOTES_SHOWN = 20;

type Described = Pick<WaitingQuestion, 'subjectTitle' | 'title' | 'detail' | 'version' | 'draft'>;

const waitingIn = (db: Database) => db.selectFrom('questionNotes').where('settledAt', '=', WAITING);

async function totalsIn(db: Database): Promise<Record<NoteKind, number>> {
  const rows = await waitingIn(db)
    .select(({ fn }) => ['kind', fn.count('question').distinct().as('count')])
    .groupBy('kind')
    .execute();
  return { report: 0, submission: 0, ...Object.fromEntries(rows.map(({ kind, count }) => [kind, Number(count)])) };
}

export async function questionsWaiting(db: Database): Promise<number> {
  const { report, submission } = await totalsIn(db);
  return report + submission;
}

async function describe(
  db: Database,
  note: { bank: string; subject: string; item: string; suggestion: string | null },
  language: string,
): Promise<Described> {
  const gone = { subjectTitle: note.subject, title: note.item, detail: '' };
  if (note.bank === MODEL_BANK) return { ...gone, ...(await describeModelQuestion(db, note.item)) };
  const bank = collectionOf(note.bank)?.bank;
  if (!bank) return gone;
  const subject = await findSubject(db, bank, note.subject);
  const subjectTitle = subject ? bank.titleOf(subject.head.value, language) : note.subject;
  if (note.suggestion) {
    const suggestion = JSON.parse(note.suggestion) as Suggestion;
    const { prompt, members, odd, why } = suggestion;
    return {
      subjectTitle,
      title: prompt,
      detail: `${members.join(', ')} ≠ ${odd} · ${why}`,
      draft: bank.fromSuggestion?.(suggestion),
    };
  }
  const entry = entryIn(subject, note.item);
  if (!entry) return { ...gone, subjectTitle };
  return {
    subjectTitle,
    ...bank.describe(entry.value, language),
    version: entry.retired ? undefined : versionOf(entry),
  };
}

async function waitingQuestion(db: Database, question: string, language: string): Promise<WaitingQuestion[]> {
  const own = waitingIn(db).where('question', '=', question);
  const notes = await own
    .leftJoin('players', 'players.id', 'playerId')
    .selectAll('questionNotes')
    .select('alias')
    .orderBy('questionNotes.createdAt', 'desc')
    .limit(NOTES_SHOWN)
    .execute();
  // Another admin may just have settled it.
  if (notes.length === 0) return [];
  const latest = itemAt(notes, 0);
  const counts = await own
    .select(({ fn }) => ['reason', fn.countAll().as('count')])
    .groupBy('reason')
    .execute();
  return [
    {
      ...latest,
      ...(await describe(db, latest, language)),
      upTo: latest.createdAt,
      count: counts.reduce((total, { count }) => total + Number(count), 0),
      reasons: Object.fromEntries(counts.flatMap(({ reason, count }) => (reason ? [[reason, Number(count)]] : []))),
      notes: notes.map((note) => ({
        ...note,
        by: note.alias ?? undefined,
        at: note.createdAt,
        reason: note.reason ?? undefined,
      })),
    },
  ];
}

type Reviewing = Extract<keyof typeof questionNoteRoutes, `${string} /api/admin/${string}`>;

export function queueHandlers({ db, now }: Services): Handlers<Pick<typeof questionNoteRoutes, Reviewing>> {
  return {
    async 'GET /api/admin/questions'({ query: { kind, from = 0, language } }) {
      const page = await waitingIn(db)
        .select('question')
        .where('kind', '=', kind)
        .groupBy('question')
        .orderBy(({ fn }) => fn.countAll(), 'desc')
        .orderBy(({ fn }) => fn.min('createdAt'))
        .orderBy('question')
        .limit(PAGE_SIZE)
        .offset(from)
        .execute();
      const questions: WaitingQuestion[] = [];
      for (const { question } of page) questions.push(...(await waitingQuestion(db, question, language)));
      return ok({ totals: await totalsIn(db), pageSize: PAGE_SIZE, questions });
    },

    async 'POST /api/admin/questions/dismiss'({ body }) {
      await settle(db, body, now());
      return ok({});
    },
  };
}
