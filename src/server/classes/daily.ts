import { aboutOf } from '#api/class-room.ts';
import { weekdayOf, type LocalDate } from '#core/calendar.ts';
import type { GameTypes } from '#core/rules.ts';
import { transact, type Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { contentOf } from '../live/content.ts';
import { ended, roomOf, started, withNextRound, type Room, type RoomDeal } from '../live/room.ts';
import { saveRoom, takeRoom } from '../live/rooms.ts';
import { noteRound, withAbout } from './deals.ts';
import { withDraw } from './draw.ts';

/** Undefined if there is no such time zone. */
export function dateIn(timeZone: string, at: number): LocalDate | undefined {
  try {
    // Sweden writes dates as ISO does.
    return new Date(at).toLocaleDateString('sv-SE', { timeZone });
  } catch {
    return undefined;
  }
}

function stepDue(room: Room, now: number): { step: 'finish' | 'close' | 'open'; today: LocalDate } | undefined {
  const { daily } = aboutOf(room);
  const today = daily && dateIn(daily.timeZone, now);
  if (!today || daily.isOver) return undefined;
  if (today > daily.lastDay) return { step: 'finish', today };
  if (today <= (daily.date ?? '') || room.phase === 'ending') return undefined;
  if (room.phase === 'playing') return { step: 'close', today };
  return daily.weekdays.includes(weekdayOf(today)) ? { step: 'open', today } : undefined;
}

export async function finishDaily(trx: Trx, room: Room, now: number): Promise<Room> {
  const { daily } = aboutOf(room);
  await trx.updateTable('classes').set({ dailyDeal: null }).where('roomId', '=', room.id).execute();
  return withAbout(ended(room, now), { daily: daily && { ...daily, isOver: true } });
}

/** Closes yesterday's round or opens today's, in a room that `createRoom` or `takeRoom` gave. Each day is a round. */
export async function turnDay(
  trx: Trx,
  room: Room,
  { deal, content }: { deal: RoomDeal; content: GameTypes['content'] },
  now: number,
): Promise<Room> {
  const { daily } = aboutOf(room);
  const due = stepDue(room, now);
  if (!daily || !due) return room;
  if (due.step !== 'open') return due.step === 'close' ? ended(room, now) : finishDaily(trx, room, now);
  const open = started(await withDraw(trx, { ...withNextRound(room, deal), deal }, content, now), now);
  await noteRound(trx, open, deal, due.today);
  return withAbout(open, { daily: { ...daily, date: due.today } });
}

export async function turnDays(services: Services): Promise<void> {
  const { db, bus, now } = services;
  const rows = await db
    .selectFrom('rooms')
    .innerJoin('classes', 'classes.roomId', 'rooms.id')
    .selectAll('rooms')
    .select('dailyDeal')
    .where('dailyDeal', 'is not', null)
    .execute();
  for (const { dailyDeal, ...row } of rows) {
    if (!dailyDeal || !stepDue(roomOf(row), now())) continue;
    const deal = JSON.parse(dailyDeal) as RoomDeal;
    const content = await contentOf(services, deal);
    await transact(db, async (trx) => {
      const room = await takeRoom(trx, bus, row.id);
      if (room) await saveRoom(trx, await turnDay(trx, room, { deal, content }, now()));
    });
  }
}
