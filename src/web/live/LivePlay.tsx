import { Suspense, use, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { RoomView, RunView } from '#api/live.ts';
import type { GameTypes, Rules } from '#core/rules.ts';
import { Count } from '../play/Countdown.tsx';
import type { Screens } from '../play/handle.ts';
import { titleLanguage } from '../play/title-language.ts';
import { useHoldUpdates } from '../shell/busy.ts';
import { useKeys } from '../ui/keys.ts';
import { Loading } from '../ui/Loading.tsx';
import { useScreenHeading } from '../ui/screen-heading.ts';
import { Interruption } from './Interruption.tsx';
import { LeaveMenu } from './LeaveMenu.tsx';
import { driveLive } from './live-run.ts';
import { screensOf } from './screens.ts';
import type { Live } from './use-room.ts';

interface Props {
  live: Live;
  /** A slim strip above the game. */
  aside?: ReactNode;
  /** Called once the run is over and its last moment has been shown. */
  onDone(): void;
}

interface RunProps extends Omit<Props, 'aside'> {
  room: RoomView;
  run: RunView;
}

interface PlayingProps extends RunProps {
  screens: Screens<GameTypes>;
  rules: Rules<GameTypes>;
}

function Playing({ live: { link, status }, room, run, screens, rules, onDone }: PlayingProps): ReactNode {
  const { Play, timed, lingerMs } = screens;
  const [asksToLeave, setAsksToLeave] = useState(false);
  const [wasOver] = useState(Boolean(run.outcome));
  const [driver] = useState(() => driveLive(rules, link, run, () => setAsksToLeave(true)));
  const { view, pending, count } = useStore(driver.shown);
  const over = Boolean(run.outcome);
  const doneAfterMs = wasOver || run.outcome?.endedEarly ? 0 : lingerMs;
  const hiddenBy = status === 'online' ? (run.clock.paused ? 'paused' : undefined) : status;
  const why = over ? undefined : hiddenBy;
  const active = !why && count === undefined && !(over && doneAfterMs === 0);
  const finish = useEffectEvent(onDone);

  useEffect(() => driver.follow(), [driver]);
  useEffect(() => {
    if (!over || doneAfterMs === undefined) return undefined;
    const timer = setTimeout(() => finish(), doneAfterMs);
    return () => clearTimeout(timer);
  }, [over, doneAfterMs]);
  useKeys(timed && active ? { Escape: driver.pause, p: driver.pause } : {});

  function leave(): void {
    setAsksToLeave(false);
    link.act({ type: 'end' });
  }

  return (
    <>
      <div inert={!active} className={`flex min-h-0 grow flex-col ${active ? '' : 'invisible'}`}>
        <Play
          view={view}
          run={driver}
          subject={room.subject}
          timeFactor={run.clock.factor}
          active={active}
          pending={pending}
          showResults={over ? onDone : undefined}
        />
      </div>
      {why && (
        <div className="absolute inset-0 flex">
          <Interruption why={why} link={link} />
        </div>
      )}
      {!why && count !== undefined && <Count title={room.subject.title} lang={titleLanguage(room)} count={count} />}
      {asksToLeave && active && !over && <LeaveMenu onStay={() => setAsksToLeave(false)} onLeave={leave} />}
    </>
  );
}

function Loaded(props: RunProps): ReactNode {
  const screens = use(screensOf(props.room.game));
  const rules = screens?.rules.find(({ rulesVersion }) => rulesVersion === props.run.rulesVersion);
  if (!screens || !rules) return <Interruption why="other_version" link={props.live.link} />;
  return <Playing key={props.run.id} {...props} screens={screens} rules={rules} />;
}

/** The seat's run, in any game, from the countdown to its last moment. It starts the round's first run by itself. */
export function LivePlay({ live, aside, onDone }: Props): ReactNode {
  const { link, status, room, run, starting } = live;
  const title = room?.subject.title ?? 'Deckade';
  const heading = useScreenHeading(title);
  const mustStart = status === 'online' && room?.phase === 'playing' && !run;
  useHoldUpdates();
  useEffect(() => {
    if (mustStart) link.start();
  }, [link, mustStart]);

  const waiting =
    status === 'online' || status === 'connecting' ? <Loading /> : <Interruption why={status} link={link} />;
  return (
    <main data-fills-screen className="flex min-h-0 grow flex-col overflow-clip select-none">
      <h1 ref={heading} lang={room && titleLanguage(room)} tabIndex={-1} className="sr-only">
        {title}
      </h1>
      {aside}
      <div className="relative flex min-h-0 grow flex-col">
        <Suspense fallback={<Loading />}>
          {room && run && !(starting && run.outcome) ? (
            <Loaded live={live} room={room} run={run} onDone={onDone} />
          ) : (
            waiting
          )}
        </Suspense>
      </div>
    </main>
  );
}
