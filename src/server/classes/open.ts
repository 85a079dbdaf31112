import { CODE_LENGTHS, DAYS_KEPT, MOST_DAYS_AHEAD, type ClassAbout, type ClassKind } from '#api/class-room.ts';
import type { Hosted, NewClass, Plan } from '#api/classes.ts';
import type { RefusalOf } from '#api/route.ts';
import type { Api } from '#api/routes.ts';
import { DAY_MS, dayNumber, MINUTE_MS } from '#core/calendar.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import { transact } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { sha256 } from '../ids.ts';
import { roomOf, started, type Room, type RoomRules } from '../live/room.ts';
import { createRoom, readRoom, saveRoom } from '../live/rooms.ts';
import { lockPlayer } from '../players/lock.ts';
import { freeCode, keyed } from './codes.ts';
import { dateIn, turnDay } from './daily.ts';
import { checkClassDeal, holdForRoom, lessonOf, noteRound } from './deals.ts';
import { withDraw } from './draw.ts';

const OUTAGE_MS = 3 * MINUTE_MS;
const MOST_CLASSES = 500;

type Head = Pick<Hosted, 'id' | 'kind' | 'code' | 'game' | 'title'>;

export function headOf({ id, kind, deal }: Room, code: string): Head {
  return { id, kind: kind as ClassKind, code, game: deal.game, title: deal.subject.title };
}

/** Worked out, not stored, so that the host's list can give it on any of their devices. */
const keyOf = (services: Services, roomId: string): string => keyed(services, 'host', roomId);

export const expiryAfter = (lastAt: number): number => lastAt + DAYS_KEPT * DAY_MS;

export function isAhead(at: number, now: number): boolean {
  return at > now && at <= now + MOST_DAYS_AHEAD * DAY_MS;
}

/** The engine's place goes by the latest run of a round, which suits only a live class. */
export function standingsFor(kind: string, ranksHidden: boolean): RoomRules['standings'] {
  return kind === 'class' && !ranksHidden ? 'place' : 'none';
}

/** About when the last run is played. */
function lastTimeOf(plan: Plan, now: number): Result<number, 'bad_date' | 'invalid'> {
  if (plan.kind === 'class') return ok(now);
  if (plan.kind === 'homework') return isAhead(plan.dueAt, now) ? ok(plan.dueAt) : refuse('bad_date');
  const today = dateIn(plan.timeZone, now);
  if (!today) return refuse('invalid', 'plan.timeZone: there is no such time zone');
  const days = dayNumber(plan.lastDay) - dayNumber(today);
  return days >= 0 && days <= MOST_DAYS_AHEAD ? ok(now + (days + 1) * DAY_MS) : refuse('bad_date');
}

export async function openClass(
  services: Services,
  ownerId: string,
  asked: NewClass,
): Promise<Result<{ id: string; key: string }, RefusalOf<Api['POST /api/classes']>>> {
  const { db } = services;
  const now = services.now();
  const { plan, rankBy = 'right', ranksHidden = false, teams = 0, deckIsKept = true, namesAreGiven = false } = asked;
  const id = keyed(services, 'room', ownerId, asked.id);
  const key = keyOf(services, id);
  const lastAt = lastTimeOf(plan, now);
  if (!lastAt.ok) return lastAt;
  const checked = await checkClassDeal(services, ownerId, asked.deal);
  if (!checked.ok) return checked;
  const { deal, lengthMs } = checked.value;
  const about: ClassAbout = { ranksHidden, teams, deckIsKept, namesAreGiven, lengthMs };
  if (plan.kind === 'class-daily') {
    if (!lessonOf(deal).questionsADay || !('deck' in checked.value.content)) return refuse('no_daily');
    about.daily = { weekdays: plan.weekdays, lastDay: plan.lastDay, timeZone: plan.timeZone };
  }

  return transact(db, async (trx) => {
    // So that a repeat waits for the first.
    if (!(await lockPlayer(trx, ownerId))) return refuse('unauthorized');
    if (await readRoom(trx, id)) return ok({ id, key });
    const owned = await trx.selectFrom('rooms').select('id').where('ownerId', '=', ownerId).execute();
    if (owned.length >= MOST_CLASSES) return refuse('too_many_classes', String(MOST_CLASSES));
    const homework = plan.kind === 'homework' ? plan : undefined;
    const standings = standingsFor(plan.kind, ranksHidden);
    let { room } = await createRoom(trx, {
      id,
      kind: plan.kind,
      ownerId,
      deal,
      about,
      rules: { attempts: homework?.attempts ?? 1, outageMs: OUTAGE_MS, standings, rankBy },
      endsWhenDone: plan.kind === 'class' ? 1 : 0,
      closesAt: homework?.dueAt ?? null,
      expiresAt: expiryAfter(lastAt.value),
    });
    await holdForRoom(trx, room, checked.value, now);
    await freeCode(CODE_LENGTHS.class, (code) =>
      trx
        .insertInto('classes')
        .values({ roomId: id, code, createdAt: now, dailyDeal: about.daily && JSON.stringify(deal) })
        .onConflict((conflict) => conflict.column('code').doNothing())
        .returning('code')
        .executeTakeFirst(),
    );
    if (homework) {
      await noteRound(trx, (room = started(room, now)));
      room = await withDraw(trx, room, checked.value.content, now);
    }
    await saveRoom(trx, { ...(await turnDay(trx, room, checked.value, now)), hostKey: sha256(key) });
    return ok({ id, key });
  });
}

export async function listClasses(
  services: Services,
  ownerId: string,
): Promise<(Head & { key: string; createdAt: number; pupils: number })[]> {
  const { db } = services;
  const rows = await db
    .selectFrom('rooms')
    .innerJoin('classes', 'classes.roomId', 'rooms.id')
    .selectAll('rooms')
    .select(['code', 'createdAt'])
    .select(({ selectFrom }) =>
      selectFrom('seats')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('seats.roomId', '=', 'rooms.id')
        .where('status', '=', 'in')
        .as('pupils'),
    )
    .where('ownerId', '=', ownerId)
    .orderBy('createdAt', 'desc')
    .execute();
  const listed = [];
  for (const { code, createdAt, pupils, ...row } of rows) {
    const key = keyOf(services, row.id);
    // The server has a new secret, as after a move to another machine.
    if (row.hostKey !== sha256(key))
      await db
        .updateTable('rooms')
        .set({ hostKey: sha256(key) })
        .where('id', '=', row.id)
        .execute();
    listed.push({ ...headOf(roomOf(row), code), key, createdAt, pupils: pupils ?? 0 });
  }
  return listed;
}
