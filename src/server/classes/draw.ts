import { canonicalJson } from '#core/hash.ts';
import { itemAt, range } from '#core/lists.ts';
import { randomFrom, seedFrom } from '#core/random.ts';
import type { GameTypes } from '#core/rules.ts';
import { addBlob } from '../blobs/holds.ts';
import type { Trx } from '../database/database.ts';
import { sha256 } from '../ids.ts';
import type { Room } from '../live/room.ts';
import { holdForRoom, lessonOf, withAbout } from './deals.ts';

/**
 * Narrows a round on a deck to as many questions as a run asks, so that every pupil gets the same ones. Round after
 * round goes through the deck in one shuffled order, so nothing comes twice before all has come once.
 */
export async function withDraw(trx: Trx, room: Room, whole: GameTypes['content'], now: number): Promise<Room> {
  const { id, round, deal } = room;
  const lesson = lessonOf(deal);
  const { questionsARun } = lesson;
  if (!questionsARun || !('deck' in whole)) return room;
  const order = randomFrom(seedFrom(id), 'days').shuffle(lesson.questions(whole));
  const ids = range(questionsARun).map(
    (index) => itemAt(order, ((round - 1) * questionsARun + index) % order.length).id,
  );
  const content = lesson.only(whole, new Set(ids)) ?? whole;
  const json = canonicalJson(content);
  const contentHash = sha256(json);
  await addBlob(trx, contentHash, Buffer.from(json));
  await holdForRoom(trx, room, { own: [contentHash], media: [] }, now);
  return withAbout({ ...room, deal: { ...deal, contentHash } }, { lengthMs: lesson.lengthMs?.(content, deal.options) });
}
