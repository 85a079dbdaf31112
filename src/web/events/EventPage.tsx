import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { CalendarDays, Play } from 'lucide-react';
import { useLocation } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import type { ResponseOf } from '#api/route.ts';
import type { Api } from '#api/routes.ts';
import { Switch, useRankingOf } from '../boards/choices.tsx';
import { LiveBoard } from '../boards/LiveBoard.tsx';
import { useOrLastAnswer } from '../boards/last-answer.ts';
import { Problem } from '../friends/parts.tsx';
import { useLanguage } from '../i18n/text.ts';
import { screensOf } from '../live/screens.ts';
import { call } from '../online/client.ts';
import { useRefusalText } from '../online/refusals.ts';
import { useRemote, type Remote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { tileOf } from '../registry.ts';
import { EventTeams } from '../teams/TeamRanking.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Loading } from '../ui/Loading.tsx';
import { ActionBar, Page } from '../ui/Page.tsx';
import { LastRun } from './LastRun.tsx';
import { Emblem, Timing } from './parts.tsx';
import { useText } from './text.ts';
import type { Visit } from './visit.ts';

/** A board may be asked for ten times a minute. This leaves four for opening the page and coming back from runs. */
const REFRESH_AFTER_MS = 10_000;

type Shown = ResponseOf<Api['GET /api/events/:id']>;
type Props = { shown: Shown; remote: Remote<Shown> };

/** Asks again a while after each answer, as long as the page is in view and the standings can change. */
function useRefresh({ value, at, refusal, reload }: Remote<Shown>): void {
  const canChange = value !== undefined && !value.isFinal && value.event.status !== 'upcoming';
  useEffect(() => {
    if (!canChange) return undefined;
    const timer = setInterval(() => {
      if (document.hidden) return;
      clearInterval(timer);
      reload();
    }, REFRESH_AFTER_MS);
    return () => clearInterval(timer);
  }, [canChange, at, refusal, reload]);
}

function Hero({ shown: { event }, remote }: Props): ReactNode {
  const t = useText();
  return (
    <section className="panel flex items-center gap-3 bg-radial-[at_0_0] from-amber-300/20 to-transparent to-70% p-3 sm:gap-4 sm:p-4">
      <Emblem event={event} big />
      <div className="min-w-0">
        <h2 className="text-lg text-gold">
          <span lang="en">{tileOf(event.game)?.name}</span> · <span className="inline-block">{t(event.status)}</span>
        </h2>
        <p className="text-sm text-soft">
          <Timing event={event} remote={remote} big />
        </p>
      </div>
    </section>
  );
}

function PlayButton({ shown: { event, standings, hasOpenRun }, remote }: Props): ReactNode {
  const t = useText();
  const refusalText = useRefusalText();
  const language = useLanguage();
  const [, navigate] = useLocation();
  const [isJoining, setJoining] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function play(): Promise<void> {
    setJoining(true);
    const body = { language, minutesAheadOfUtc: -new Date().getTimezoneOffset() };
    const [answer] = await Promise.all([
      call('POST /api/events/:id/play', { params: { id: event.id }, body }),
      // Fetched first, so that no clock runs meanwhile. A failure shows when play needs it.
      screensOf(event.game).catch(() => {}),
    ]);
    setJoining(false);
    if (!answer.ok) return answer.code === 'event_over' ? remote.reload() : setProblem(refusalText(answer));
    const ticket = { ...answer.value, best: standings.own?.score ?? 0 };
    navigate(`/${event.id}/play`, { replace: true, state: { ticket } satisfies Visit });
  }
  const label = standings.own ? 'playAgain' : 'join';
  return (
    <>
      <Problem text={problem} />
      <Button
        big
        icon={Play}
        aria-disabled={isJoining}
        className="aria-disabled:opacity-45"
        onClick={isJoining ? undefined : play}
      >
        {t(hasOpenRun ? 'continue' : label)}
      </Button>
    </>
  );
}

function RightAnswers({ place: { right, asked } }: { place: Props['shown']['standings']['top'][number] }): ReactNode {
  const t = useText();
  return <span>{t('right', { right, asked })}</span>;
}

function Standings({ shown: { event, standings, friendsOnly, isFinal }, remote }: Props): ReactNode {
  const t = useText();
  const rankingOf = useRankingOf();
  const isOver = event.status === 'completed';
  return (
    <section aria-labelledby="standings" className="flex flex-col gap-2">
      <h2 id="standings" className="flex items-center gap-2 text-xl">
        {!isFinal && !remote.refusal && <span className="size-2.5 animate-pulse rounded-full bg-good" />}
        {t(isFinal ? 'finalStandings' : 'standings')}
      </h2>
      {isOver && !isFinal && <p className="text-sm text-soft">{t('lastRuns')}</p>}
      <div className="flex">
        <Switch {...rankingOf} />
      </div>
      {rankingOf.value === 'teams' ? (
        <Suspense fallback={<Loading />}>
          <EventTeams id={event.id} refreshedAt={remote.at} />
        </Suspense>
      ) : (
        <>
          {friendsOnly && <p className="text-sm text-soft">{t('school')}</p>}
          <LiveBoard
            remote={{ ...remote, value: standings }}
            amongFriends={friendsOnly}
            emptyText={t(isOver ? 'nobodyPlayed' : 'nobodyYet')}
            invitation={null}
            Details={RightAnswers}
          />
        </>
      )}
    </section>
  );
}

export function EventPage({ id }: { id: string }): ReactNode {
  const t = useText();
  const input = { params: { id }, query: { language: useLanguage() } };
  const remote = useOrLastAnswer(useRemote(['event'], 'GET /api/events/:id', input), ['event', input]);
  const result = useHistoryState<Visit | null>()?.result;
  const shown = remote.value;
  useRefresh(remote);
  return (
    <Page title={shown?.event.subject.title ?? t('banner')} back="/">
      {result && <LastRun result={result} />}
      {shown ? (
        <>
          <Hero shown={shown} remote={remote} />
          {shown.event.status !== 'completed' && !shown.standings.own && <p className="text-soft">{t('rules')}</p>}
          {shown.event.status !== 'upcoming' && <Standings shown={shown} remote={remote} />}
          <ActionBar>
            {shown.event.status === 'active' || shown.hasOpenRun ? (
              <PlayButton shown={shown} remote={remote} />
            ) : (
              <LinkButton big icon={CalendarDays} to="/">
                {t('allEvents')}
              </LinkButton>
            )}
          </ActionBar>
        </>
      ) : (
        <RemoteView remote={remote}>{() => null}</RemoteView>
      )}
    </Page>
  );
}
