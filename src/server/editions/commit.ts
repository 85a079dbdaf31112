import type { Done, Settling } from '#api/editions.ts';
import { contentOnDisk } from '#content/source.ts';
import { addDays, localDateAt } from '#core/calendar.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import { editedSource, readBank } from '#games/bank-edits.ts';
import type { Collection } from '#games/built-in.ts';
import { snapshotsOf, storeSnapshots, type CatalogueEntry, type Snapshot } from '../blobs/catalogue.ts';
import { transact, type Trx } from '../database/database.ts';
import { WEEKLY_PREFIX } from '../events/schedule.ts';
import type { Services } from '../feature.ts';
import { editionNumbers, editsOf, inEditOrder } from './edits.ts';
import { isSettledSubmission, settle } from './notes.ts';
import type { EditRefusal, Plan, Scene } from './plan.ts';

export const NEW_EDITION = 'edition';
/** A device keeps puzzles far ahead, and may play them offline after a later edit has replaced them. */
const DAYS_STORED_AHEAD = 400;
const MOST_TRIES = 5;

interface Committing {
  collection: Collection;
  editorId: string;
  plan(scene: Scene): Result<Plan, EditRefusal>;
  settles?: Settling;
}

const keyOf = ({ game, subject, language }: CatalogueEntry): string => `${game}/${subject.id}/${language}`;

/** False if another change came first. */
async function claim(trx: Trx, bank: string, number: number): Promise<boolean> {
  const claimed = await trx
    .insertInto('editions')
    .values({ bank, number })
    .onConflict((conflict) =>
      conflict
        .column('bank')
        .doUpdateSet({ number })
        .where('editions.number', '=', number - 1),
    )
    .returning('number')
    .executeTakeFirst();
  return claimed !== undefined;
}

async function writePlan(
  trx: Trx,
  bank: string,
  { subject, item, edit }: Plan,
  editorId: string,
  editedAt: number,
): Promise<void> {
  await trx
    .deleteFrom('contentEdits')
    .where((where) => where.and({ bank, subject, ...(item && { item }) }))
    .execute();
  if (!edit) return;
  const columns = {
    value: edit.value ? JSON.stringify(edit.value) : null,
    retired: Number(edit.retired),
    base: edit.base ?? null,
  };
  await trx
    .insertInto('contentEdits')
    .values({ ...edit, ...columns, bank, editorId, editedAt })
    .execute();
}

async function noteReplaced(
  trx: Trx,
  before: readonly CatalogueEntry[],
  after: readonly Snapshot[],
  when: { edition: number; replacedAt: number },
): Promise<void> {
  const hashes = new Map(after.map((entry) => [keyOf(entry), entry.hash]));
  for (const entry of before) {
    const { game, subject, language = '', hash } = entry;
    const successor = hashes.get(keyOf(entry));
    if (successor === hash) continue;
    await trx
      .insertInto('replacedContents')
      .values({
        game,
        subjectId: subject.id,
        language,
        hash,
        title: subject.title,
        withdrawn: Number(!successor),
        ...when,
      })
      .execute();
    if (!successor) await callOffWeeks(trx, entry, when.replacedAt);
  }
}

/** The schedule fills the weeks again, in turn, without the hidden theme. */
async function callOffWeeks(trx: Trx, { game, subject }: CatalogueEntry, now: number): Promise<void> {
  const first = await trx
    .selectFrom('events')
    .select('startsAt')
    .where('id', 'like', `${WEEKLY_PREFIX}%`)
    .where('startsAt', '>', now)
    .where((where) => where.and({ game, subjectId: subject.id }))
    .orderBy('startsAt')
    .executeTakeFirst();
  if (first)
    await trx
      .deleteFrom('events')
      .where('id', 'like', `${WEEKLY_PREFIX}%`)
      .where('startsAt', '>=', first.startsAt)
      .execute();
}

/** Undefined if another admin's change came between the check and the write. */
async function attempt(
  { db, catalogue, now }: Services,
  { collection, editorId, plan, settles }: Committing,
): Promise<Result<Done, EditRefusal> | undefined> {
  const { bank } = collection;
  const disk = contentOnDisk();
  const version = ((await editionNumbers(db)).get(bank.id) ?? 0) + 1;
  const edits = await editsOf(db, bank.id);
  await catalogue.follow();
  const before = catalogue.entries(bank.id);
  // Or two admins could accept one submission into two themes.
  if (settles && (await isSettledSubmission(db, settles))) return refuse('not_found');
  const planned = plan({ bank, disk, subjects: readBank(bank, disk, edits), version });
  if (!planned.ok) return planned;

  const { subject, item, edit } = planned.value;
  const kept = edits.filter((other) => other.subject !== subject || (item !== undefined && other.item !== item));
  const source = editedSource(bank, disk, inEditOrder(edit ? [...kept, edit] : kept));
  const after = snapshotsOf(collection, source, addDays(localDateAt(now(), 0), DAYS_STORED_AHEAD));
  return transact(db, async (trx) => {
    if (!(await claim(trx, bank.id, version))) return undefined;
    await writePlan(trx, bank.id, planned.value, editorId, now());
    await storeSnapshots(trx, after);
    await noteReplaced(trx, before, after, { edition: version, replacedAt: now() });
    if (settles) await settle(trx, settles, now());
    return ok({});
  });
}

/** Checks a change against the bank as it stands, and makes a new edition of it, whose content runs are accepted on. */
export async function commit(services: Services, committing: Committing): Promise<Result<Done, EditRefusal>> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const result = await attempt(services, committing);
    if (!result) continue;
    if (result.ok) {
      await services.catalogue.follow();
      services.bus.publish(NEW_EDITION, {});
    }
    return result;
  }
  return refuse('edited_meanwhile');
}
