import type { ReactNode } from 'react';
import { Send, UserPlus } from 'lucide-react';
import { MOST_MEMBERS } from '#api/team-size.ts';
import type { Team } from '#api/teams.ts';
import { announce } from '../feedback/announcer.ts';
import { Avatar } from '../friends/Avatar.tsx';
import { Listed, Problem } from '../friends/parts.tsx';
import { ROW } from '../friends/PlayerRow.tsx';
import { call } from '../online/client.ts';
import { useRemote } from '../online/remote.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Paged } from '../ui/Paged.tsx';
import { useAttempt } from './actions.ts';
import { useText } from './text.ts';

const FRIENDS_AT_A_TIME = 10;

/** The leader's friends who are not in the team, each to be invited. A row keeps its place and so the focus. */
export function Recruits({ team: { id, size, members, invited }, reload }: { team: Team; reload(): void }): ReactNode {
  const t = useText();
  const { attempt, problem } = useAttempt((done) => {
    announce(done);
    reload();
  });
  const isInvited = (playerId: string): boolean => invited.some((player) => player.id === playerId);
  const isFull = size >= MOST_MEMBERS;
  const friends = useRemote(['friends'], 'GET /api/friends').value?.friends.filter(
    (friend) => !members.some((member) => member.id === friend.id) && (!isFull || isInvited(friend.id)),
  );
  if (!friends || (isFull && friends.length === 0)) return null;
  if (friends.length === 0)
    return (
      <Empty icon={UserPlus} text={t('noRecruits')}>
        <LinkButton to="~/friends">{t('addFriends')}</LinkButton>
      </Empty>
    );
  function toggle(playerId: string, alias: string): void {
    const about = { params: { id, playerId } };
    if (isInvited(playerId)) void attempt(t('done.withdraw'), call('DELETE /api/teams/:id/invites/:playerId', about));
    else void attempt(t('done.invite', { alias }), call('PUT /api/teams/:id/invites/:playerId', about));
  }
  return (
    <>
      <Paged rows={friends} step={FRIENDS_AT_A_TIME}>
        {(shown) => (
          <Listed title={t('recruits')}>
            {shown.map((friend) => (
              <li key={friend.id} className={ROW}>
                <Avatar player={friend} />
                <span className="min-w-0 flex-1 leading-tight">
                  <bdi className="block font-extrabold">{friend.alias}</bdi>{' '}
                  {isInvited(friend.id) && <span className="text-sm text-soft">{t('invited')}</span>}
                </span>
                <Button
                  look={isInvited(friend.id) ? 'outline' : 'primary'}
                  icon={isInvited(friend.id) ? undefined : Send}
                  onClick={() => toggle(friend.id, friend.alias)}
                >
                  {t(isInvited(friend.id) ? 'withdraw' : 'invite')}
                </Button>
              </li>
            ))}
          </Listed>
        )}
      </Paged>
      <Problem text={problem} />
    </>
  );
}
