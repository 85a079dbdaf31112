import type { Database } from '../database/database.ts';
import type { Hooks } from '../feature.ts';
import { isClass } from './results.ts';
import { pupilsIn, type Pupil } from './seats.ts';

type Roster = [seat: number, team: Pupil['team']][];

export const keepRoster: Hooks['roundSettled'][number] = async (trx, { id: roomId, round }) => {
  if (!(await isClass(trx, roomId))) return;
  const roster: Roster = (await pupilsIn(trx, roomId)).map(({ number, team }) => [number, team]);
  await trx
    .updateTable('classRounds')
    .set({ roster: JSON.stringify(roster) })
    .where((where) => where.and({ roomId, round }))
    .execute();
};

/** The pupils of a round that is over, in the teams that they had then. Later arrivals had no part in it. */
export async function pupilsOfRound(
  db: Database,
  key: { roomId: string; round: number },
  hasPlayed: (pupil: Pupil) => boolean,
): Promise<Pupil[]> {
  const pupils = await pupilsIn(db, key.roomId);
  const row = await db
    .selectFrom('classRounds')
    .select('roster')
    .where((where) => where.and(key))
    .executeTakeFirst();
  if (!row?.roster) return pupils;
  const teams = new Map(JSON.parse(row.roster) as Roster);
  return pupils
    .filter((pupil) => teams.has(pupil.number) || hasPlayed(pupil))
    .map((pupil) => ({ ...pupil, team: teams.get(pupil.number) ?? null }));
}
