import type { NAME_REFUSALS } from '#api/names.ts';
import { MOST_MEMBERS } from '#api/team-size.ts';
import { DAY_MS } from '#core/calendar.ts';
import { weekAt } from '#core/calendar.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import { bestOn } from '../boards/bests.ts';
import { WEEKLY_CARDS } from '../boards/keys.ts';
import { contactOf } from '../friends/contacts.ts';
import { checkName } from '../players/names.ts';
import { openInvites, teamIdsOf } from './roster.ts';
import type { Scene } from './scene.ts';
import { recountTeam } from './totals.ts';

export type Done<Code extends string = never> = Promise<Result<Record<string, never>, Code>>;

const idsOf = ({ members }: Scene): string[] => members.map(({ id }) => id);

async function cardsOf({ trx, now }: Scene, playerId: string): Promise<number> {
  return (await bestOn(trx, playerId, { week: weekAt(now), board: WEEKLY_CARDS }))?.score ?? 0;
}

/** False if the actor is in a team already. The first member leads. */
export async function addActor(scene: Scene): Promise<boolean> {
  const { trx, now, team, members, actor } = scene;
  const cardsBefore = await cardsOf(scene, actor.id);
  const added = await trx
    .insertInto('teamMembers')
    .values({ playerId: actor.id, teamId: team.id, isLeader: Number(members.length === 0), joinedAt: now, cardsBefore })
    .onConflict((conflict) => conflict.doNothing())
    .returning('playerId')
    .executeTakeFirst();
  return Boolean(added);
}

function isInvited({ trx, team }: Scene, playerId: string): Promise<unknown> {
  return openInvites(trx)
    .select('invite.playerId')
    .where('invite.teamId', '=', team.id)
    .where('invite.playerId', '=', playerId)
    .executeTakeFirst();
}

export async function invite(scene: Scene, playerId: string): Done<'not_friends' | 'team_full'> {
  const { trx, now, team, members, actor } = scene;
  if ((await contactOf(trx, actor.id, playerId))?.relation !== 'friend') return refuse('not_friends');
  if (idsOf(scene).includes(playerId) || (await isInvited(scene, playerId))) return ok({});
  if (members.length >= MOST_MEMBERS) return refuse('team_full', String(MOST_MEMBERS));
  await trx.insertInto('teamInvites').values({ playerId, teamId: team.id, createdAt: now }).execute();
  scene.announce('invited', [playerId]);
  return ok({});
}

/** Says whether there was one. */
export async function dropInvite({ trx, team }: Scene, playerId: string): Promise<boolean> {
  const { numDeletedRows } = await trx
    .deleteFrom('teamInvites')
    .where((where) => where.and({ playerId, teamId: team.id }))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}

export async function join(scene: Scene): Done<'not_found' | 'team_full' | 'in_a_team'> {
  const { trx, now, team, members, actor } = scene;
  if (idsOf(scene).includes(actor.id)) return ok({});
  if (!(await isInvited(scene, actor.id))) return refuse('not_found');
  if (members.length >= MOST_MEMBERS) return refuse('team_full', String(MOST_MEMBERS));
  if (!(await addActor(scene))) return refuse('in_a_team');
  await dropInvite(scene, actor.id);
  await recountTeam(trx, team.id, now);
  scene.announce('joined', idsOf(scene));
  return ok({});
}

/** Open invites end with it, since they were to the earlier leader's friends. */
async function makeLeader({ trx, team }: Scene, playerId: string): Promise<void> {
  await trx.updateTable('teamMembers').set({ isLeader: 0 }).where('teamId', '=', team.id).execute();
  await trx.updateTable('teamMembers').set({ isLeader: 1 }).where('playerId', '=', playerId).execute();
  await trx.deleteFrom('teamInvites').where('teamId', '=', team.id).execute();
}

export async function handOver(scene: Scene, playerId: string): Done<'not_found'> {
  if (!idsOf(scene).includes(playerId) || scene.hidden.includes(playerId)) return refuse('not_found');
  await makeLeader(scene, playerId);
  scene.announce('promoted', [playerId]);
  return ok({});
}

/** For a guest who signs in. False if the account has a team, which it keeps. It leads if the guest led that one. */
export async function giveUpPlace(scene: Scene, accountId: string): Promise<boolean> {
  const { trx, now, actor } = scene;
  if (idsOf(scene).includes(accountId)) {
    if (scene.isLeader) await makeLeader(scene, accountId);
    return false;
  }
  if ((await teamIdsOf(trx, [accountId])).length > 0) return false;
  const place = trx.selectFrom('teamMembers').selectAll().where('playerId', '=', actor.id);
  const { joinedAt, cardsBefore } = await place.executeTakeFirstOrThrow();
  // The account's own cards stay out, and cards are left out only in the week of joining.
  const [brought, monday] = [await cardsOf(scene, accountId), weekAt(now) * DAY_MS];
  const counted = brought > 0 && {
    joinedAt: Math.max(joinedAt, monday),
    cardsBefore: brought + (joinedAt >= monday ? cardsBefore : 0),
  };
  await trx
    .updateTable('teamMembers')
    .set({ playerId: accountId, ...counted })
    .where('playerId', '=', actor.id)
    .execute();
  await dropInvite(scene, accountId);
  scene.announce(undefined, [accountId]);
  return true;
}

export async function rename({ trx, team, announce }: Scene, typed: string): Done<keyof typeof NAME_REFUSALS> {
  const name = checkName(typed);
  if (!name.ok) return name;
  await trx.updateTable('teams').set({ name: name.value }).where('id', '=', team.id).execute();
  announce();
  return ok({});
}

export async function disband(scene: Scene): Done {
  await scene.trx.deleteFrom('teams').where('id', '=', scene.team.id).execute();
  scene.announce('disbanded', idsOf(scene));
  return ok({});
}

/** A leader who goes is followed by the longest-standing member, and the last to go takes the team with them. */
export async function removeMembers(scene: Scene, playerIds: readonly string[]): Done {
  const { trx, now, team, members } = scene;
  const leaving = idsOf(scene).filter((id) => playerIds.includes(id));
  const staying = members.filter(({ id }) => !leaving.includes(id));
  if (leaving.length === 0) return ok({});
  const heir = staying.find(({ isSuspended }) => !isSuspended) ?? staying[0];
  if (!heir) return disband(scene);
  await trx.deleteFrom('teamMembers').where('playerId', 'in', leaving).execute();
  await recountTeam(trx, team.id, now);
  if (staying.some(({ isLeader }) => isLeader)) scene.announce('removed', leaving);
  else {
    await makeLeader(scene, heir.id);
    scene.announce('promoted', [heir.id]);
  }
  return ok({});
}
