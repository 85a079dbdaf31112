import { canonicalJson } from '#core/hash.ts';
import { itemAt, range } from '#core/lists.ts';
import { randomFrom, seedFrom } from '#core/random.ts';
import type { GameTypes } from '#core/rules.ts';
import { addBlob } from '../blobs/holds.ts';
import type { Trx } from '../database/database.ts';
import { randomId, sha256 } from '../ids.ts';
import type { Room, RoomDeal } from '../live/room.ts';
import { holdForRoom, lessonOf, withAbout } from './deals.ts';

type Content = GameTypes['content'];

/** Turn after turn goes through a deck in one shuffled order, so nothing comes twice before all has come once. */
function narrowed({ id, deal }: Room, whole: Content, turn: number): Content {
  const lesson = lessonOf(deal);
  const { questionsARun } = lesson;
  if (!questionsARun || !('deck' in whole)) return whole;
  const order = randomFrom(seedFrom(id), 'days').shuffle(lesson.questions(whole));
  const ids = range(questionsARun).map((index) => itemAt(order, (turn * questionsARun + index) % order.length).id);
  return lesson.only(whole, new Set(ids)) ?? whole;
}

async function dealOf(
  trx: Trx,
  room: Room,
  content: Content | undefined,
  now: number,
): Promise<Pick<RoomDeal, 'contentHash' | 'options'>> {
  const { deal } = room;
  // The hand gives the keys away, so it is as secret as a seed.
  const options = lessonOf(deal).withHand?.(deal.options, randomId()) ?? deal.options;
  if (!content) return { contentHash: deal.contentHash, options };
  const json = canonicalJson(content);
  const contentHash = sha256(json);
  await addBlob(trx, contentHash, Buffer.from(json));
  await holdForRoom(trx, room, { own: [contentHash], media: [] }, now);
  return { contentHash, options };
}

/** Where a run asks a fixed number of questions, gives every pupil the same ones: in each round, and at each attempt. */
export async function withDraw(trx: Trx, room: Room, whole: Content, now: number): Promise<Room> {
  const { round, rules, deal } = room;
  const lesson = lessonOf(deal);
  if (!lesson.questionsARun) return room;
  const contents = range(rules.attempts).map((index) => narrowed(room, whole, (round - 1) * rules.attempts + index));
  const byAttempt = [];
  for (const content of contents) byAttempt.push(await dealOf(trx, room, content === whole ? undefined : content, now));
  const lengthMs = lesson.lengthMs?.(itemAt(contents, 0), deal.options);
  return withAbout({ ...room, deal: { ...deal, byAttempt } }, { lengthMs });
}
