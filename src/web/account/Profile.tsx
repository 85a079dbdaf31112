import { Suspense, useEffect, type ReactNode } from 'react';
import { CircleCheck, Flame, History, LogIn, LogOut, Pencil, Settings, UserPlus } from 'lucide-react';
import { streakOf } from '#core/streak.ts';
import { daysPlayed } from '#progress/streak.ts';
import { announce } from '../feedback/announcer.ts';
import { RunList } from '../history/RunList.tsx';
import { useFormat } from '../i18n/format.ts';
import { useOwnAlias } from '../online/own-alias.ts';
import { useSession } from '../online/session.ts';
import LevelLink from '../progress/LevelLink.tsx';
import { OwnAvatar } from '../progress/looks/OwnAvatar.tsx';
import { LanguageAndLook, MAIN_SWITCHES, Switches } from '../settings/Preferences.tsx';
import { Boundary } from '../shell/Boundary.tsx';
import { useToday } from '../shell/today.ts';
import { useRuns } from '../storage/runs.ts';
import { useDaysStudied } from '../study/days-studied.ts';
import { SyncStatus } from '../sync/status.tsx';
import { IconLink, LinkButton } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Figures } from '../ui/Figures.tsx';
import { Loading } from '../ui/Loading.tsx';
import { Page } from '../ui/Page.tsx';
import { useAccount, useIsMember } from './account.ts';
import { Manage } from './Manage.tsx';
import { Places } from './Places.tsx';
import { useText } from './text.ts';

const LATEST_RUNS = 10;
export const NOTICES = ['signed-out', 'deleted', 'password-changed'] as const;

function Identity({ username }: { username?: string }): ReactNode {
  const t = useText();
  const player = useSession((session) => session?.player);
  const alias = useOwnAlias();
  return (
    <div className="flex items-center gap-3">
      <OwnAvatar className="size-20" />
      <div className="min-w-0 grow">
        <h2 className="text-xl leading-tight sm:text-2xl">{alias}</h2>
        <p className="text-sm text-soft">
          {[t(`role.${player?.role ?? 'guest'}`), username].filter(Boolean).join(' · ')}
        </p>
      </div>
      {player && <IconLink icon={Pencil} label={t('changeAlias')} to="/alias" />}
    </div>
  );
}

function Standing(): ReactNode {
  const t = useText();
  const format = useFormat();
  const runs = useRuns();
  // Reading the review log fills in the days studied.
  useEffect(() => void import('../study/records.ts').catch(() => {}), []);
  const { current, longest } = streakOf([...daysPlayed(runs), ...useDaysStudied()], useToday());
  const streak = (
    <span className="inline-flex items-center gap-1">
      <Flame size={20} className={current > 0 ? 'fill-accent text-accent-ink' : 'text-soft'} />
      {format.number(current)}
    </span>
  );
  const finished = runs.filter(({ outcome }) => outcome).length;
  return (
    <Figures
      figures={[
        [t('streak'), streak],
        [t('longest'), format.number(longest)],
        [t('count.runs'), format.number(finished)],
      ]}
    />
  );
}

function Invitation(): ReactNode {
  const t = useText();
  const session = useSession();
  if (session && session.player.role !== 'guest' && !session.signedOut) return null;
  return (
    <div className="flex flex-col gap-3 border-t border-line pt-3">
      <p className="leading-snug text-soft">{t(session?.signedOut ? 'signedOut' : 'invitation')}</p>
      <div className="flex flex-wrap gap-2 *:grow">
        {!session?.signedOut && (
          <LinkButton icon={UserPlus} to="/sign-up">
            {t('signUp')}
          </LinkButton>
        )}
        <LinkButton look={session?.signedOut ? 'primary' : 'outline'} icon={LogIn} to="/sign-in">
          {t('signIn')}
        </LinkButton>
      </div>
    </div>
  );
}

function LatestRuns(): ReactNode {
  const t = useText();
  const runs = useRuns();
  return (
    <section className="flex flex-col gap-2">
      <h2 className="text-lg">{t('latestRuns')}</h2>
      {runs.length === 0 ? (
        <Empty icon={History} text={t('noRuns')}>
          <LinkButton look="outline" to="~/">
            {t('play')}
          </LinkButton>
        </Empty>
      ) : (
        <Suspense fallback={<Loading />}>
          <RunList runs={runs.slice(0, LATEST_RUNS)} />
          <LinkButton look="plain" to="~/history">
            {t('allRuns')}
          </LinkButton>
        </Suspense>
      )}
    </section>
  );
}

function OwnSettings(): ReactNode {
  const t = useText();
  return (
    <section className="flex flex-col gap-3">
      <h2 className="text-lg">{t('settings')}</h2>
      <LanguageAndLook />
      <Switches names={MAIN_SWITCHES} />
      <LinkButton look="plain" to="~/settings">
        {t('moreSettings')}
      </LinkButton>
    </section>
  );
}

export function Profile({ notice }: { notice?: (typeof NOTICES)[number] }): ReactNode {
  const t = useText();
  const account = useAccount();
  const said = notice && t(`notice.${notice}`);
  const isMember = useIsMember();
  const actions = (
    <>
      {isMember && <IconLink icon={LogOut} label={t('signOut')} to="/sign-out" />}
      <IconLink icon={Settings} label={t('settings')} to="~/settings" />
    </>
  );
  useEffect(() => void (said && announce(said)), [said]);
  return (
    <Page wide title={t('title')} back="~/" actions={actions}>
      {said && (
        <p className="panel flex animate-rise items-center gap-2 border-good px-4 py-3 font-bold">
          <CircleCheck size={22} className="shrink-0 text-good" />
          {said}
        </p>
      )}
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-[22rem_1fr] md:grid-rows-[auto_1fr] md:gap-x-6">
        <div className="flex flex-col gap-3">
          <section className="panel flex flex-col gap-3 p-4">
            <Identity username={account.value?.username} />
            <div className="min-h-11">
              <Boundary quiet>
                <LevelLink />
              </Boundary>
            </div>
            <Invitation />
          </section>
          <Standing />
          <Places />
          <SyncStatus />
        </div>
        <div className="flex min-w-0 flex-col gap-4 md:col-start-2 md:row-span-2 md:row-start-1">
          <LatestRuns />
          <OwnSettings />
        </div>
        <Manage remote={account} />
      </div>
    </Page>
  );
}
