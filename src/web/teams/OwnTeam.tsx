import { useState, type ReactNode } from 'react';
import { LogOut, Pencil, Trash2 } from 'lucide-react';
import type { Team } from '#api/teams.ts';
import { call } from '../online/client.ts';
import { useSession } from '../online/session.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { finishWith } from './actions.ts';
import { Asking, NameField, nameIn, type Question } from './dialogs.tsx';
import { Members } from './Members.tsx';
import { Recruits } from './Recruits.tsx';
import { BoardLink, Summary } from './Summary.tsx';
import { useText } from './text.ts';

export function OwnTeam({ team, reload }: { team: Team; reload(): void }): ReactNode {
  const t = useText();
  const playerId = useSession((session) => session?.player.id) ?? '';
  const [question, ask] = useState<Question>();
  const isLeader = team.members.some((member) => member.id === playerId && member.isLeader);
  const params = { id: team.id };

  const rename = (): void =>
    ask({
      title: t('rename'),
      action: t('save'),
      look: 'primary',
      done: t('done.rename'),
      children: <NameField name={team.name} />,
      run: (form) => call('PUT /api/teams/:id/name', { params, body: nameIn(form) }),
    });
  const leave = (): void =>
    ask({
      title: team.name,
      text: t(isLeader ? 'ask.leaveAsLeader' : 'ask.leave'),
      action: t('leave'),
      done: t('done.leave'),
      run: () => call('DELETE /api/teams/:id/members/:playerId', { params: { ...params, playerId } }),
    });
  const disband = (): void =>
    ask({
      title: team.name,
      text: t('ask.disband'),
      action: t('disband'),
      done: t('done.disband'),
      run: () => call('DELETE /api/teams/:id', { params }),
    });

  return (
    <>
      <Summary team={team}>{isLeader && <IconButton icon={Pencil} label={t('rename')} onClick={rename} />}</Summary>
      <BoardLink />
      <Members team={team} ask={isLeader ? ask : undefined} />
      <p className="-mt-2 text-sm text-soft">{t('rule')}</p>
      {isLeader && <Recruits team={team} reload={reload} />}
      <div className="flex flex-wrap gap-2 *:grow">
        {team.size > 1 && (
          <Button look="outline" icon={LogOut} onClick={leave}>
            {t('leave')}
          </Button>
        )}
        {isLeader && (
          <Button look="danger" icon={Trash2} onClick={disband}>
            {t('disband')}
          </Button>
        )}
      </div>
      {question && (
        <Asking key={question.action} question={question} finish={finishWith(reload)} onClose={() => ask(undefined)} />
      )}
    </>
  );
}
