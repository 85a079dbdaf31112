import { sql } from 'kysely';
import { sum } from '#core/lists.ts';
import { ok, type Result } from '#core/result.ts';
import type { Purpose } from '../blobs/holds.ts';
import { grantOf } from '../challenges/life.ts';
import { afterCommit, type Trx } from '../database/database.ts';
import type { Tables } from '../database/tables.ts';
import type { Services } from '../feature.ts';
import { unlink } from '../friends/pairs.ts';
import { friendIdsOf, hiddenFrom } from '../friends/relations.ts';
import { changeRoom } from '../live/rooms.ts';
import { tell } from '../news/tell.ts';
import { makeRoom } from '../players/room-to-store.ts';
import { giveUpPlace } from '../teams/membership.ts';
import { enterOwnTeam } from '../teams/scene.ts';

interface Merge {
  guestId: string;
  playerId: string;
}

/** Moves the guest's rows, but for those that the account has too, as told by the columns in `key`. */
async function move(trx: Trx, merge: Merge, table: keyof Tables, column: string, key: string[] = []): Promise<void> {
  const [rows, owner] = [sql.table(table), sql.id(column)];
  const isSame = key.map((part) => sql` and own.${sql.id(part)} = ${rows}.${sql.id(part)}`);
  await sql`update ${rows} set ${owner} = ${merge.playerId} where ${owner} = ${merge.guestId} and not exists
    (select 1 from ${rows} as own where own.${owner} = ${merge.playerId}${sql.join(isSame, sql``)})`.execute(trx);
}

/** Blocks and reports move too, or signing in would be a way out of them. */
async function moveCircle({ bus, now }: Services, trx: Trx, merge: Merge): Promise<void> {
  const { guestId, playerId } = merge;
  for (const id of await friendIdsOf(trx, guestId))
    afterCommit(trx, () => tell(bus, id, { type: 'friends', event: 'changed' }));
  await move(trx, merge, 'friendCodes', 'playerId');
  for (const table of ['friendships', 'friendRequests', 'blocks', 'playerReports'] as const) {
    await move(trx, merge, table, 'playerId', ['otherId']);
    await move(trx, merge, table, 'otherId', ['playerId']);
    await trx.deleteFrom(table).where('playerId', '=', playerId).where('otherId', '=', playerId).execute();
  }

  const asked = trx.selectFrom('friendRequests').select('otherId').where('playerId', '=', playerId);
  const asking = trx.selectFrom('friendRequests').select('playerId as otherId').where('otherId', '=', playerId);
  // One has asked the guest, and the account has asked them, or the other way round.
  for (const { otherId } of await asked.intersect(asking).execute()) {
    const link = { playerId, otherId, createdAt: now() };
    await trx
      .insertInto('friendships')
      .values([link, { ...link, playerId: otherId, otherId: playerId }])
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const hidden = await hiddenFrom(trx, playerId);
  const settled = new Set([...hidden, ...(await friendIdsOf(trx, playerId))]);
  for (const { otherId } of await asked.union(asking).execute())
    if (settled.has(otherId)) await unlink(trx, 'friendRequests', { playerId, otherId });
  for (const otherId of hidden) await unlink(trx, 'friendships', { playerId, otherId });
}

/** Gives the purposes for which their decks are held. One between the two has no rival left, and goes. */
async function moveChallenges(trx: Trx, { guestId, playerId }: Merge): Promise<Purpose[]> {
  const hand = (side: 'challengerId' | 'friendId', rival: typeof side) =>
    trx.updateTable('challenges').set(side, playerId).where(side, '=', guestId).where(rival, '!=', playerId);
  const sent = await hand('challengerId', 'friendId').returningAll().execute();
  await hand('friendId', 'challengerId').execute();
  await move(trx, { guestId, playerId }, 'challengeRuns', 'playerId', ['challengeId']);
  return sent.map((challenge) => grantOf(challenge).purpose);
}

/** Where both have played an event, the better run counts. */
async function moveEventPlaces(trx: Trx, merge: Merge): Promise<void> {
  await move(trx, merge, 'eventEntries', 'playerId', ['eventId']);
  const entries = trx.selectFrom('eventEntries').selectAll();
  for (const left of await entries.where('playerId', '=', merge.guestId).execute()) {
    const { eventId, standing, at, score, correct, asked } = left;
    const key = { eventId, playerId: merge.playerId };
    const own = await entries.where((where) => where.and(key)).executeTakeFirstOrThrow();
    const isBetter =
      standing !== null &&
      (own.standing === null || (standing === own.standing ? at < own.at : standing < own.standing));
    await trx
      .updateTable('eventEntries')
      .set({ runs: own.runs + left.runs, ...(isBetter && { standing, at, score, correct, asked }) })
      .where((where) => where.and(key))
      .execute();
  }
}

/** Gives the purposes for which their decks are held. */
async function moveClasses({ bus }: Services, trx: Trx, { guestId, playerId }: Merge): Promise<Purpose[]> {
  const hosted = await trx
    .selectFrom('classes')
    .innerJoin('rooms', 'rooms.id', 'classes.roomId')
    .select('id')
    .where('ownerId', '=', guestId)
    .execute();
  for (const { id } of hosted) await changeRoom(trx, bus, id, (room) => ({ ...room, ownerId: playerId }));
  return hosted.flatMap(({ id }): Purpose[] => [`room/${id}`, `grant/${id}`]);
}

/** Gives the purposes for which their decks are held. Of two links to one deck, the account's stays. */
async function moveLinks(trx: Trx, merge: Merge): Promise<Purpose[]> {
  await move(trx, merge, 'deckLinks', 'playerId', ['deckId']);
  await move(trx, merge, 'runLinks', 'playerId', ['runId']);
  const keysIn = (table: 'deckLinks' | 'runLinks') =>
    trx.selectFrom(table).select('key').where('playerId', '=', merge.playerId);
  return (await keysIn('deckLinks').union(keysIn('runLinks')).execute()).map(({ key }): Purpose => `grant/${key}`);
}

async function moveTeamPlace(services: Services, trx: Trx, merge: Merge): Promise<void> {
  await move(trx, merge, 'teamInvites', 'playerId', ['teamId']);
  const scene = await enterOwnTeam(services, trx, merge.guestId);
  if (scene && (await giveUpPlace(scene, merge.playerId)))
    await move(trx, merge, 'teamScores', 'playerId', ['eventId']);
}

/** Gives an account what a guest has with others, and their wish to stay out of feeds. Undo the transaction if it refuses. */
export async function handOver(
  services: Services,
  trx: Trx,
  merge: Merge,
): Promise<Result<unknown, 'quota_full' | 'unauthorized'>> {
  const { guestId, playerId } = merge;
  await moveCircle(services, trx, merge);
  await moveEventPlaces(trx, merge);
  await move(trx, merge, 'progressFacts', 'playerId', ['key']);
  await move(trx, merge, 'feedOptOuts', 'playerId');
  await moveTeamPlace(services, trx, merge);
  const purposes = [
    ...(await moveChallenges(trx, merge)),
    ...(await moveClasses(services, trx, merge)),
    ...(await moveLinks(trx, merge)),
  ];
  if (purposes.length === 0) return ok(undefined);

  const heldBy = (id: string) => trx.selectFrom('holds').select('hash').where('playerId', '=', id);
  const added = await trx
    .selectFrom('blobs')
    .select('size')
    .where('hash', 'in', heldBy(guestId).where('purpose', 'in', purposes))
    .where('hash', 'not in', heldBy(playerId))
    .execute();
  const bytes = sum(added.map(({ size }) => size));
  const room = await makeRoom(trx, services.settings, playerId, { bytes, changes: 0 });
  await trx
    .updateTable('holds')
    .set({ playerId })
    .where('playerId', '=', guestId)
    .where('purpose', 'in', purposes)
    .execute();
  return room;
}
