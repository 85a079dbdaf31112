import type { GameEvent } from '#api/events.ts';
import type { Catalogue, CatalogueEntry } from '../blobs/catalogue.ts';
import type { Database } from '../database/database.ts';
import type { StoredEvent } from './tables.ts';

export function eventById(db: Database, id: string): Promise<StoredEvent | undefined> {
  return db.selectFrom('events').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Active and upcoming events, the earliest first. */
export function eventsAhead(db: Database, now: number): Promise<StoredEvent[]> {
  return db.selectFrom('events').selectAll().where('endsAt', '>', now).orderBy('startsAt').orderBy('id').execute();
}

export function latestCompleted(db: Database, now: number, count: number): Promise<StoredEvent[]> {
  return db
    .selectFrom('events')
    .selectAll()
    .where('endsAt', '<=', now)
    .orderBy('endsAt', 'desc')
    .limit(count)
    .execute();
}

export function statusOf({ startsAt, endsAt }: StoredEvent, now: number): GameEvent['status'] {
  if (now >= endsAt) return 'completed';
  return now < startsAt ? 'upcoming' : 'active';
}

/** Undefined if a later Deckade no longer has the subject. */
export function contentFor(
  catalogue: Catalogue,
  event: Pick<StoredEvent, 'game' | 'subjectId'>,
  language: string,
): CatalogueEntry | undefined {
  const versions = [...catalogue.entries(), ...catalogue.withdrawn()].filter(
    ({ game, subject }) => game === event.game && subject.id === event.subjectId,
  );
  return versions.find((version) => version.language === language) ?? versions[0];
}

export function viewOfEvent(catalogue: Catalogue, event: StoredEvent, language: string, now: number): GameEvent {
  const { id, game, subjectId, startsAt, endsAt } = event;
  const subject = contentFor(catalogue, event, language)?.subject ?? { id: subjectId, title: subjectId };
  const options = JSON.parse(event.options) as GameEvent['options'];
  return { id, game, subject, options, status: statusOf(event, now), startsAt, endsAt };
}
