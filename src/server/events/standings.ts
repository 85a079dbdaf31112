import type { EventPlace, EventStandings } from '#api/events.ts';
import type { Database } from '../database/database.ts';
import { countOf } from '../database/queries.ts';
import type { Services } from '../feature.ts';
import { friendIdsOf, hiddenFrom } from '../friends/relations.ts';

/** Whose results a player is shown. */
export interface Audience {
  playerId: string;
  hidden: ReadonlySet<string>;
  /** Without it, everyone's. */
  only?: string[];
}

export async function audienceOf({ db, settings }: Services, playerId: string): Promise<Audience> {
  return {
    playerId,
    hidden: new Set(await hiddenFrom(db, playerId)),
    only: settings.SCHOOL_MODE ? [playerId, ...(await friendIdsOf(db, playerId))] : undefined,
  };
}

/** One place for each player, by their best run. Ties go to the earlier run. */
export async function standingsOf(
  db: Database,
  eventId: string,
  { playerId, hidden, only }: Audience,
  shown: number,
): Promise<EventStandings> {
  const everyone = db.selectFrom('eventEntries').where('eventId', '=', eventId).where('standing', 'is not', null);
  const entries = only ? everyone.where('playerId', 'in', only) : everyone;
  const bests = entries
    .innerJoin('players', 'players.id', 'playerId')
    .select(['id', 'alias', 'standing', 'at', 'score', 'correct as right', 'asked', 'runs']);

  const rows = await bests
    .orderBy('standing')
    .orderBy('at')
    .orderBy('playerId')
    .limit(shown + hidden.size)
    .execute();
  const placeOf = ({ id, alias, standing: _standing, ...best }: (typeof rows)[number], ahead: number): EventPlace => ({
    rank: ahead + 1,
    player: { id, alias },
    ...best,
  });
  const top = rows
    .map(placeOf)
    .filter(({ player }) => !hidden.has(player.id))
    .slice(0, shown);

  async function ownBelowTop(): Promise<EventPlace | undefined> {
    const own = await bests.where('playerId', '=', playerId).executeTakeFirst();
    if (!own) return undefined;
    const ahead = entries.where((where) =>
      where(where.refTuple('standing', 'at', 'playerId'), '<', where.tuple(own.standing, own.at, playerId)),
    );
    return placeOf(own, await countOf(ahead));
  }
  const own = top.find(({ player }) => player.id === playerId) ?? (await ownBelowTop());
  return { top, own, players: await countOf(entries) };
}
