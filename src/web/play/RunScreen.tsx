import { useEffect, useReducer, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { GameTypes } from '#core/rules.ts';
import { isFinished } from '#core/run-record.ts';
import { useHoldUpdates } from '../shell/busy.ts';
import { NotFound } from '../shell/NotFound.tsx';
import { useKeys } from '../ui/keys.ts';
import { Loading } from '../ui/Loading.tsx';
import { useScreenHeading } from '../ui/screen-heading.ts';
import { Countdown } from './Countdown.tsx';
import type { Screens } from './handle.ts';
import { useOnlyRun } from './only-run.ts';
import { openRun, type Opening, type OpenRun } from './open-run.ts';
import { PauseMenu } from './PauseMenu.tsx';
import { JustFinished } from './ResultsFrame.tsx';
import { useText } from './text.ts';
import { titleLanguage } from './title-language.ts';

const NO_ACTIONS: readonly never[] = [];

interface PlayingProps<T extends GameTypes> extends OpenRun<T> {
  screens: Screens<T>;
  onResults(): void;
}

function Playing<T extends GameTypes>({ screens, solo, isNew, onResults }: PlayingProps<T>): ReactNode {
  const { Play, timed, lingerMs } = screens;
  const { view, paused, timeFactor, over } = useStore(solo.shown);
  const [{ game, subject }] = useState(solo.file);
  const lang = titleLanguage({ game, subject });
  const [counting, setCounting] = useState(timed && isNew);
  const heading = useScreenHeading(subject.title);
  const active = !counting && !paused;

  useEffect(() => (active ? solo.startClock() : undefined), [solo, active]);

  useEffect(() => {
    if (!timed) return undefined;
    const pauseIfHidden = (): void => (document.hidden ? solo.pause() : undefined);
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => {
      document.removeEventListener('visibilitychange', pauseIfHidden);
      solo.pause();
    };
  }, [solo, timed]);

  useEffect(() => {
    if (!over || lingerMs === undefined) return undefined;
    const timer = setTimeout(onResults, solo.file().outcome?.endedEarly ? 0 : lingerMs);
    return () => clearTimeout(timer);
  }, [solo, over, lingerMs, onResults]);

  useKeys(timed ? { Escape: solo.pause, p: solo.pause } : {});

  return (
    <main data-fills-screen className="relative flex min-h-0 grow flex-col overflow-clip select-none">
      <h1 ref={heading} lang={lang} tabIndex={-1} className="sr-only">
        {subject.title}
      </h1>
      <div inert={!active} className={`flex min-h-0 grow flex-col ${active ? '' : 'invisible'}`}>
        <Play
          view={view}
          run={solo}
          subject={subject}
          timeFactor={timeFactor}
          active={active}
          pending={NO_ACTIONS}
          showResults={over ? onResults : undefined}
        />
      </div>
      {counting && !paused && <Countdown title={subject.title} lang={lang} onDone={() => setCounting(false)} />}
      {paused && !over && (
        <PauseMenu onResume={() => solo.control({ type: 'resume' })} onEnd={() => solo.control({ type: 'end' })} />
      )}
    </main>
  );
}

interface OpenedProps<T extends GameTypes> extends OpenRun<T> {
  screens: Screens<T>;
  reopen(): void;
}

function Opened<T extends GameTypes>({ screens, solo, isNew, reopen }: OpenedProps<T>): ReactNode {
  useOnlyRun(screens, solo, reopen);
  const [wasOver] = useState(solo.shown.getState().over);
  const [finished, setFinished] = useState(() => (wasOver ? solo.file() : undefined));
  const [onResults] = useState(() => () => setFinished(solo.file()));
  if (!finished || !isFinished(finished))
    return <Playing screens={screens} solo={solo} isNew={isNew} onResults={onResults} />;
  return (
    <JustFinished value={!wasOver}>
      <screens.Results record={finished} content={finished.content} view={solo.shown.getState().view} />
    </JustFinished>
  );
}

/** The screen at `/<game>/run/:id`: countdown, play and pause, and then the results. */
export function RunScreen<T extends GameTypes>({ screens, id }: { screens: Screens<T>; id: string }): ReactNode {
  const t = useText();
  const [loaded, setLoaded] = useState<{ id: string; times: number; opening: Opening<T> }>();
  const [times, reopen] = useReducer((count: number) => count + 1, 0);
  useHoldUpdates();
  useEffect(() => {
    let wanted = true;
    void openRun(screens, id, reopen).then((opening) => wanted && setLoaded({ id, times, opening }));
    return () => void (wanted = false);
  }, [screens, id, times]);

  if (loaded?.id !== id) return <Loading />;
  if (!loaded.opening.ok) return <NotFound text={t(`open.${loaded.opening.code}`)} />;
  return <Opened key={`${id}/${loaded.times}`} screens={screens} reopen={reopen} {...loaded.opening.value} />;
}
