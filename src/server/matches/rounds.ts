import { markOf } from '#api/mark.ts';
import type { MatchResult } from '#api/matches.ts';
import { MINUTE_MS } from '#core/calendar.ts';
import { sum } from '#core/lists.ts';
import { compareRanks } from '#core/rules.ts';
import type { FinishedRun } from '#core/run-record.ts';
import type { Skill } from '#games/play-bot.ts';
import { missingBlobs } from '../blobs/holds.ts';
import { query, type Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { randomId } from '../ids.ts';
import { started, withNextRound, type Room, type Seat } from '../live/room.ts';
import { addSeat, changeRoom, changeSeat, saveRoom } from '../live/rooms.ts';
import { recordOf, type StoredRun } from '../live/run-store.ts';
import { keepRun } from '../runs/keep.ts';
import { aboutOf, changeMember, LONGEST_LIFE_MS, matchIn, ROOM_KIND, SEATS, type Match } from './match.ts';
import { countTeam, teamBoardOf } from './teams.ts';

/** An untimed game must end too. */
const LONGEST_ROUND_MS = 30 * MINUTE_MS;
/** Nobody should watch a bot play on for longer than this. */
const BOT_FINISHES_WITHIN_MS = 20_000;
const BOT: Skill = { accuracy: 0.75, paceMs: 4000 };

/** Starts the match, or its next round, if both seats are ready. */
export async function startIfReady({ now }: Services, trx: Trx, room: Room): Promise<void> {
  const { seats } = await matchIn(trx, room);
  if (seats.length < SEATS || seats.some(({ ready }) => !ready)) return;
  const deal = { ...room.deal, seed: randomId() };
  const times = { closesAt: now() + LONGEST_ROUND_MS, expiresAt: now() + LONGEST_LIFE_MS };
  await saveRoom(trx, { ...started(withNextRound(room, deal), now()), deal, ...times });
}

export async function seatBot(services: Services, trx: Trx, { room }: Match): Promise<void> {
  await addSeat(trx, room, { name: 'Bot', bot: JSON.stringify(BOT), ready: 1 });
  await trx.updateTable('matches').set({ queueKey: null }).where('roomId', '=', room.id).execute();
  await startIfReady(services, trx, room);
}

/** Once the one person in a match has finished, their bot has little time left, and none if they gave up. */
export async function hurryBot({ bus, now }: Services, trx: Trx, seat: Seat, gaveUp: boolean): Promise<void> {
  if (seat.bot !== null) return;
  const [bot] = await query(
    trx,
    'select 1 from matches join seats using ("roomId") where "roomId" = ? and bot is not null',
    [seat.roomId],
  );
  const closesAt = now() + (gaveUp ? 0 : BOT_FINISHES_WITHIN_MS);
  if (bot) await changeRoom(trx, bus, seat.roomId, (room) => ({ ...room, closesAt }));
}

function winnerOf(records: Map<number, FinishedRun>): number | undefined {
  const [best, next] = [...records].toSorted(([, a], [, b]) => compareRanks(a.outcome.rank, b.outcome.rank));
  return best && next && compareRanks(best[1].outcome.rank, next[1].outcome.rank) === 0 ? undefined : best?.[0];
}

/** Gives a match's round its result. Only now are the runs kept, since each holds the seed that both played. */
export async function settleRound(services: Services, trx: Trx, room: Room, runs: readonly StoredRun[]): Promise<void> {
  if (room.kind !== ROOM_KIND) return;
  const { seats, members } = await matchIn(trx, room);
  const about = aboutOf(room);
  const isBuiltIn = room.ownerId === null;
  const records = new Map<number, FinishedRun>();
  const marks: MatchResult['marks'] = {};
  // In one order everywhere, since keeping a run locks its player.
  for (const { id, number, playerId } of seats.toSorted((a, b) => (String(a.playerId) < String(b.playerId) ? -1 : 1))) {
    const member = members.find((other) => other.playerId === playerId);
    if (member) await changeSeat(trx, room, number, { ready: 0 });
    if (member) await changeMember(trx, member, { seenAt: services.now() });
    const stored = runs.find(({ seatId }) => seatId === id);
    if (!stored) continue;
    const record = await recordOf(trx, stored, member?.minutesAheadOfUtc);
    // A kept run opens its content to the player, so a run on someone else's deck is not kept.
    const mayKeep = member && (await missingBlobs(trx, member.playerId, [record.contentHash])).length === 0;
    const kept =
      mayKeep &&
      (await keepRun(services, trx, {
        playerId: member.playerId,
        record,
        standing: { trust: 'server-run' },
        isBuiltIn,
      }));
    records.set(number, record);
    marks[number] = { ...markOf(record.outcome), runId: kept && kept.ok ? record.id : undefined };
  }

  const winner = about.kind === 'versus' ? winnerOf(records) : undefined;
  const isPlain = members.length === SEATS && members.every(({ seat }) => marks[seat]?.timeFactor === 1);
  const onTeamBoard = about.kind === 'coop' && isBuiltIn && isPlain;
  if (onTeamBoard) {
    const score = sum(Object.values(marks).map((mark) => mark.score));
    const playerIds = members.map(({ playerId }) => playerId);
    await countTeam(
      trx,
      teamBoardOf({ ...room.deal, subjectId: room.deal.subject.id }),
      playerIds,
      score,
      services.now(),
    );
  }
  const wins = winner === undefined ? about.wins : { ...about.wins, [winner]: (about.wins[winner] ?? 0) + 1 };
  await saveRoom(trx, {
    ...room,
    about: { ...about, wins, result: { marks, winner, onTeamBoard } satisfies MatchResult },
  });
}
