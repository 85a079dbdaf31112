import type { ReactNode } from 'react';
import { Check, Plus, Shield } from 'lucide-react';
import { FEWEST_RANKED, MOST_MEMBERS } from '#api/team-size.ts';
import type { TeamInvite } from '#api/teams.ts';
import { Listed, Problem } from '../friends/parts.tsx';
import { ROW } from '../friends/PlayerRow.tsx';
import { call } from '../online/client.ts';
import { useSession } from '../online/session.ts';
import { Button } from '../ui/Button.tsx';
import { useAttempt, type Finish } from './actions.ts';
import { Crest } from './Crest.tsx';
import { NameField, nameIn } from './dialogs.tsx';
import { useText } from './text.ts';

export function Invites({ invites, finish }: { invites: TeamInvite[]; finish: Finish }): ReactNode {
  const t = useText();
  const playerId = useSession((session) => session?.player.id) ?? '';
  const { attempt, problem } = useAttempt(finish);
  return (
    <>
      <Listed title={t('invites')}>
        {invites.map(({ id, name, leader }) => (
          <li key={id} className={ROW}>
            <Crest id={id} name={name} />
            <span className="min-w-0 flex-1 leading-tight">
              <bdi className="block font-extrabold">{name}</bdi>{' '}
              <span className="text-sm text-soft">{t('invitedBy', { alias: leader.alias })}</span>
            </span>
            <span className="flex basis-full gap-2 *:flex-1 *:whitespace-nowrap sm:basis-auto">
              <Button
                icon={Check}
                onClick={() => attempt(t('done.join', { name }), call('POST /api/teams/:id/join', { params: { id } }))}
              >
                {t('accept')}
              </Button>
              <Button
                look="outline"
                onClick={() =>
                  attempt(
                    t('done.decline'),
                    call('DELETE /api/teams/:id/invites/:playerId', { params: { id, playerId } }),
                  )
                }
              >
                {t('decline')}
              </Button>
            </span>
          </li>
        ))}
      </Listed>
      <Problem text={problem} />
    </>
  );
}

export function NewTeam({ finish }: { finish: Finish }): ReactNode {
  const t = useText();
  const { attempt, problem } = useAttempt(finish);
  return (
    <form
      className="panel flex flex-col gap-3 bg-radial-[at_50%_0] from-accent/15 to-transparent to-70% p-5"
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(t('done.create'), call('POST /api/teams', { body: nameIn(new FormData(event.currentTarget)) }));
      }}
    >
      <Shield size={56} className="mx-auto fill-accent/25 text-accent-ink" />
      <h2 className="text-center text-2xl">{t('start')}</h2>
      <p className="text-center text-soft">{t('pitch', { fewest: FEWEST_RANKED, most: MOST_MEMBERS })}</p>
      <NameField />
      <Problem text={problem} />
      <Button big type="submit" icon={Plus}>
        {t('create')}
      </Button>
    </form>
  );
}
