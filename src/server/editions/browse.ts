import type { editionRoutes, QuestionForm } from '#api/editions.ts';
import { allIcons, contentOnDisk } from '#content/source.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import { searchKey } from '#core/search-key.ts';
import { editedSource, HEAD, inPlay, readBank, type EditedSubject } from '#games/bank-edits.ts';
import { formValues } from '#games/bank-fields.ts';
import type { Bank } from '#games/bank.ts';
import { collectionOf } from '#games/built-in.ts';
import type { Database } from '../database/database.ts';
import type { Handlers } from '../http/serve.ts';
import { modelQuestionForm, MODEL_BANK } from '../questions/review.ts';
import { editsIn, editsOf, findSubject, stateOf, versionOf, versionOfAll } from './edits.ts';
import { canCreate, entryIn } from './plan.ts';

const PAGE_SIZE = 50;
const ICONS_OFFERED = 24;

type Reading = Extract<keyof typeof editionRoutes, `GET /api/admin/${string}`>;

function wordsIn(value: unknown): string {
  return typeof value === 'object' && value !== null ? Object.values(value).map(wordsIn).join(' ') : String(value);
}

function summaryOf(bank: Bank, subject: EditedSubject, language: string) {
  return {
    ...stateOf(subject.head),
    title: bank.titleOf(subject.head.value, language),
    changes: editsIn(subject).length,
  };
}

async function formOf(
  db: Database,
  bank: Bank,
  { subject, item, language }: { subject: string; item: string; language: string },
): Promise<Result<QuestionForm, 'not_found'>> {
  const found = await findSubject(db, bank, subject);
  const entry = entryIn(found, item);
  const fields = item === HEAD ? bank.subjectForm?.fields : bank.fields;
  if (!fields || !(entry || canCreate(bank, found, { subject, item }))) return refuse('not_found');
  const subjectTitle = found ? bank.titleOf(found.head.value, language) : '';
  if (!entry) {
    const value = formValues(fields, (item === HEAD && bank.subjectForm?.blank(subject)) || {});
    return ok({ standing: 'added', retired: false, subjectTitle, fields, value, version: '' });
  }
  const edited = await db
    .selectFrom('contentEdits')
    .leftJoin('players', 'players.id', 'editorId')
    .select(['editedAt', 'alias'])
    .where((where) => where.and({ bank: bank.id, subject, item }))
    .executeTakeFirst();
  return ok({
    ...stateOf(entry),
    subjectTitle,
    fields,
    value: formValues(fields, entry.edit?.value ?? entry.value),
    builtIn: entry.builtIn && formValues(fields, entry.builtIn),
    picture: item === HEAD ? undefined : bank.pictureOf?.(contentOnDisk(), entry.value),
    version: versionOf(entry),
    edited: edited && { at: edited.editedAt, by: edited.alias ?? undefined },
  });
}

export function browsingHandlers(db: Database): Handlers<Pick<typeof editionRoutes, Reading>> {
  const everySubject = async (bank: Bank): Promise<EditedSubject[]> =>
    readBank(bank, contentOnDisk(), await editsOf(db, bank.id));

  return {
    async 'GET /api/admin/content/:bank'({ params, query: { language } }) {
      const bank = collectionOf(params.bank)?.bank;
      if (!bank) return refuse('not_found');
      const subjects = (await everySubject(bank)).map((subject) => ({
        ...summaryOf(bank, subject, language),
        id: subject.id,
        questions: inPlay(subject.items).length,
        upgrade: [subject.head, ...subject.items].map((entry) => stateOf(entry).upgrade).find(Boolean),
      }));
      return ok({ canAdd: Boolean(bank.subjectForm), subjects });
    },

    async 'GET /api/admin/content/:bank/subject'({ params, query }) {
      const bank = collectionOf(params.bank)?.bank;
      const subject = bank && (await findSubject(db, bank, query.subject));
      if (!bank || !subject) return refuse('not_found');
      return ok({
        ...summaryOf(bank, subject, query.language),
        version: versionOfAll(subject),
        headVersion: bank.subjectForm && versionOf(subject.head),
        canAdd: Boolean(bank.canAdd),
        advice: bank.advice(editedSource(bank, contentOnDisk(), await editsOf(db, bank.id)), subject.id),
      });
    },

    async 'GET /api/admin/content/:bank/questions'({
      params,
      query: { subject: id, search = '', only, from = 0, language },
    }) {
      const bank = collectionOf(params.bank)?.bank;
      if (!bank) return refuse('not_found');
      const subjects = id ? [(await findSubject(db, bank, id)) ?? []].flat() : await everySubject(bank);
      const words = searchKey(search).split(/\s+/).filter(Boolean);
      const found = subjects.flatMap((subject) =>
        subject.items.flatMap((entry) => {
          const text =
            words.length > 0 ? searchKey(`${subject.id} ${wordsIn(formValues(bank.fields, entry.value))}`) : '';
          return (!only || entry.edit) && words.every((word) => text.includes(word)) ? { subject, entry } : [];
        }),
      );
      const questions = found.slice(from, from + PAGE_SIZE).map(({ subject, entry }) => ({
        ...stateOf(entry),
        ...bank.describe(entry.value, language),
        subject: subject.id,
        subjectTitle: bank.titleOf(subject.head.value, language),
        item: entry.id,
      }));
      return ok({ total: found.length, pageSize: PAGE_SIZE, questions });
    },

    'GET /api/admin/content/:bank/question'({ params, query }) {
      if (params.bank === MODEL_BANK) return modelQuestionForm(db, query.item);
      const bank = collectionOf(params.bank)?.bank;
      return bank ? formOf(db, bank, query) : refuse('not_found');
    },

    'GET /api/admin/icons'({ query: { search } }) {
      const words = search.toLowerCase().split(/[\s-]+/);
      const icons = Object.entries(allIcons())
        .filter(([name]) => words.every((word) => name.includes(word)))
        .toSorted(([a], [b]) => a.length - b.length)
        .slice(0, ICONS_OFFERED);
      return ok({ icons: icons.map(([name, { body }]) => ({ name, body })) });
    },
  };
}
