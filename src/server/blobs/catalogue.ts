import { contentOnDisk } from '#content/source.ts';
import { addDays, localDateAt, type LocalDate } from '#core/calendar.ts';
import { canonicalJson } from '#core/hash.ts';
import { oneAtATime } from '#core/in-turn.ts';
import { chunks } from '#core/lists.ts';
import type { GameTypes, Subject } from '#core/rules.ts';
import type { ContentSource } from '#games/authoring.ts';
import { editedSource } from '#games/bank-edits.ts';
import { COLLECTIONS, type Collection } from '#games/built-in.ts';
import { transact, type Database } from '../database/database.ts';
import { editionNumbers, editsOf } from '../editions/edits.ts';
import { sha256 } from '../ids.ts';
import { addBlob, HASHES_A_QUERY, readBlob } from './holds.ts';
import { Recent } from './recent.ts';

/** A game with a puzzle for every date lists them this far ahead. */
const DAYS_AHEAD = 7;
const MOST_CONTENTS_KEPT = 64;

type Content = GameTypes['content'];

export interface CatalogueEntry {
  game: string;
  hash: string;
  subject: Subject;
  /** Missing where there is one version for all. */
  language?: string;
}

export type Snapshot = CatalogueEntry & { json: string };

/** The built-in content, with the admins' edits in it, which the server trusts without checking it. */
export interface Catalogue {
  /** Today's version of each subject, in the game's own order: of one bank, or of all. */
  entries(bank?: string): readonly CatalogueEntry[];
  /** The last version of each subject that an admin has hidden or deleted, the latest first. */
  withdrawn(): readonly CatalogueEntry[];
  /** The hash that a subject had at that time, whatever was edited since. */
  hashAt(entry: CatalogueEntry, atMs: number): Promise<string>;
  /** Undefined unless this is built-in content of that game, of today or of an earlier version. */
  read(game: string, hash: string): Promise<Content | undefined>;
  /** Reads the content folder again, and stores what the database lacks. */
  refresh(): Promise<void>;
  /** Catches up with edits, made in any process. With none it costs one query. */
  follow(): Promise<void>;
}

export function snapshotsOf(collection: Collection, source: ContentSource, until: LocalDate): Snapshot[] {
  return collection.contents(source, until).map(({ game, content, language }) => {
    const json = canonicalJson(content);
    return { json, game, hash: sha256(json), subject: content.subject, language };
  });
}

/** Stores those that the database lacks. */
export async function storeSnapshots(db: Database, snapshots: readonly Snapshot[]): Promise<void> {
  for (const some of chunks(snapshots, HASHES_A_QUERY)) {
    const hashes = some.map(({ hash }) => hash);
    const rows = await db.selectFrom('builtIn').selectAll().where('hash', 'in', hashes).execute();
    const stored = new Set(rows.map(({ game, hash }) => game + hash));
    for (const { game, hash, json } of some) {
      if (stored.has(game + hash)) continue;
      await addBlob(db, hash, Buffer.from(json));
      await db
        .insertInto('builtIn')
        .values({ hash, game })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }
}

async function withdrawnIn(db: Database): Promise<CatalogueEntry[]> {
  const rows = await db
    .selectFrom('replacedContents')
    .selectAll()
    .where('withdrawn', '=', 1)
    .orderBy('edition', 'desc')
    .execute();
  return rows.map(({ game, hash, subjectId: id, title, language }) => ({
    game,
    hash,
    subject: { id, title },
    language: language || undefined,
  }));
}

export function catalogueIn(db: Database, now: () => number): Catalogue {
  const recent = new Recent<Content>(MOST_CONTENTS_KEPT);
  const banks = new Map<string, { number: number; entries: CatalogueEntry[] }>();
  let entries: CatalogueEntry[] = [];
  let withdrawn: CatalogueEntry[] = [];
  // Or an older reading could finish after a newer one.
  const inTurn = oneAtATime();

  async function load(game: string, hash: string): Promise<Content | undefined> {
    const row = await db
      .selectFrom('builtIn')
      .select('hash')
      .where('hash', '=', hash)
      .where('game', '=', game)
      .executeTakeFirst();
    const bytes = row && (await readBlob(db, hash));
    return bytes && (JSON.parse(new TextDecoder().decode(bytes)) as Content);
  }

  async function readBanks(afresh: boolean): Promise<void> {
    const numbers = await editionNumbers(db);
    const stale = COLLECTIONS.filter(
      ({ bank }) => afresh || banks.get(bank.id)?.number !== (numbers.get(bank.id) ?? 0),
    );
    if (stale.length === 0) return;
    const until = addDays(localDateAt(now(), 0), DAYS_AHEAD);
    withdrawn = await withdrawnIn(db);
    for (const collection of stale) {
      const { bank } = collection;
      const edits = await editsOf(db, bank.id);
      const found = snapshotsOf(collection, editedSource(bank, contentOnDisk(), edits), until);
      // A device that has not fetched the edits plays the content that came with the app.
      const unedited = afresh && edits.length > 0 ? snapshotsOf(collection, contentOnDisk(), until) : [];
      await transact(db, (trx) => storeSnapshots(trx, [...found, ...unedited]));
      banks.set(bank.id, {
        number: numbers.get(bank.id) ?? 0,
        entries: found.map(({ json: _json, ...entry }) => entry),
      });
      entries = [...banks.values()].flatMap((known) => known.entries);
    }
  }

  return {
    entries: (bank) => (bank === undefined ? entries : (banks.get(bank)?.entries ?? [])),
    withdrawn: () => withdrawn,
    refresh: () => inTurn(() => readBanks(true)),
    follow: () => inTurn(() => readBanks(false)),

    async hashAt({ game, subject, language = '', hash }, atMs) {
      const replaced = await db
        .selectFrom('replacedContents')
        .select(['hash'])
        .where((where) => where.and({ game, subjectId: subject.id, language }))
        .where('replacedAt', '>', atMs)
        .orderBy('edition')
        .executeTakeFirst();
      return replaced?.hash ?? hash;
    },

    async read(game, hash) {
      const key = `${game}/${hash}`;
      const content = recent.get(key) ?? (await load(game, hash));
      if (content) recent.set(key, content);
      return content;
    },
  };
}
