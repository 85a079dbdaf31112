import { useState, type ReactNode } from 'react';
import { Crown, Ellipsis, EyeOff, UserX } from 'lucide-react';
import type { Team, TeamMember } from '#api/teams.ts';
import { useActions } from '../friends/actions.ts';
import { Avatar } from '../friends/Avatar.tsx';
import { Listed, Problem } from '../friends/parts.tsx';
import { PlayerMenu } from '../friends/PlayerMenu.tsx';
import { ROW } from '../friends/PlayerRow.tsx';
import { call } from '../online/client.ts';
import { useSession } from '../online/session.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Meter } from '../ui/Meter.tsx';
import type { Question } from './dialogs.tsx';
import { useText } from './text.ts';

interface Props {
  team: Team;
  /** Only for the team's leader. */
  ask?(question: Question): void;
}

function LeaderActions({ team, member: { id, alias }, ask }: Required<Props> & { member: TeamMember }): ReactNode {
  const t = useText();
  const about = { params: { id: team.id, playerId: id } };
  const confirm = (what: 'handOver' | 'remove', run: Question['run']) => (): void =>
    ask({ title: alias, text: t(`ask.${what}`, { alias }), action: t(what), done: t(`done.${what}`, { alias }), run });
  return (
    <>
      <Button
        look="outline"
        icon={Crown}
        onClick={confirm('handOver', () => call('PUT /api/teams/:id/leader/:playerId', about))}
      >
        {t('handOver')}
      </Button>
      <Button
        look="outline"
        icon={UserX}
        onClick={confirm('remove', () => call('DELETE /api/teams/:id/members/:playerId', about))}
      >
        {t('remove')}
      </Button>
    </>
  );
}

function Unseen({ team: { id, size, members }, ask }: Props): ReactNode {
  const t = useText();
  const title = t('unseen', { count: size - members.length });
  const run = () => call('DELETE /api/teams/:id/hidden-members', { params: { id } });
  return (
    <li className={`${ROW} text-soft`}>
      <EyeOff className="mx-2" />
      <span className="flex-1">{title}</span>
      {ask && (
        <Button
          look="outline"
          onClick={() =>
            ask({ title, text: t('ask.removeUnseen'), action: t('remove'), done: t('done.removeUnseen'), run })
          }
        >
          {t('remove')}
        </Button>
      )}
    </li>
  );
}

export function Members({ team, ask }: Props): ReactNode {
  const t = useText();
  const ownId = useSession((session) => session?.player.id);
  const { attempt, problem } = useActions();
  const [chosen, setChosen] = useState<TeamMember>();
  const most = Math.max(1, ...team.members.map(({ cards }) => cards));
  const rows = team.members.map((member) => (
    <li key={member.id} className={`${ROW} ${member.id === ownId ? 'border-accent' : ''}`}>
      <Avatar player={member} />
      <span className="flex min-w-0 flex-1 flex-col gap-1.5 leading-tight">
        <span>
          <bdi className="font-extrabold">{member.alias}</bdi>{' '}
          {member.isLeader && (
            <span className="text-sm font-bold whitespace-nowrap text-gold">
              <Crown size={14} className="inline fill-current align-[-0.1em]" /> {t('leader')}
            </span>
          )}
        </span>
        <Meter share={member.cards / most} className="h-1.5" />
      </span>{' '}
      <span className="min-w-18 text-right text-sm font-bold text-soft">{t('cards', { count: member.cards })}</span>
      {member.id === ownId ? (
        <span className="min-w-11 text-center text-sm font-bold text-accent-ink">{t('you')}</span>
      ) : (
        <IconButton
          icon={Ellipsis}
          label={t('more', { alias: member.alias })}
          aria-haspopup="dialog"
          onClick={() => setChosen(member)}
        />
      )}
    </li>
  ));
  return (
    <>
      <Problem text={problem} />
      <Listed title={t('members')}>
        {team.size > rows.length ? [...rows, <Unseen key="unseen" team={team} ask={ask} />] : rows}
      </Listed>
      {chosen && (
        <PlayerMenu player={chosen} relation="none" attempt={attempt} onClose={() => setChosen(undefined)}>
          {ask && (
            <LeaderActions
              team={team}
              member={chosen}
              ask={(question) => {
                setChosen(undefined);
                ask(question);
              }}
            />
          )}
        </PlayerMenu>
      )}
    </>
  );
}
