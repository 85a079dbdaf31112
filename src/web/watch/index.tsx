import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { useStore } from 'zustand';
import { ok, refuse, type Result } from '#core/result.ts';
import type { GameTypes } from '#core/rules.ts';
import type { RunFile } from '#core/run-record.ts';
import { useLoaded } from '../deal/use-loaded.ts';
import { screensOf } from '../live/screens.ts';
import type { Screens } from '../play/handle.ts';
import { runPath } from '../play/run-path.ts';
import { useText as usePlayText } from '../play/text.ts';
import { useHoldUpdates } from '../shell/busy.ts';
import { NotFound } from '../shell/NotFound.tsx';
import { readRun } from '../storage/run-files.ts';
import { Loading } from '../ui/Loading.tsx';
import { useScreenHeading } from '../ui/screen-heading.ts';
import { Controls } from './Controls.tsx';
import { usePlaybackKeys } from './keys.ts';
import { drivePlayback } from './playback.ts';
import { useText } from './text.ts';
import { timelineOf, type Timeline } from './timeline.ts';

interface Recording {
  file: RunFile;
  screens: Screens<GameTypes>;
  timeline: Timeline;
}

async function openRecording(
  id: string,
): Promise<Result<Recording, 'missing' | 'unfinished' | 'damaged' | 'other_version'>> {
  const file = await readRun(id);
  if (!file) return refuse('missing');
  if (!file.outcome) return refuse('unfinished');
  const screens = await screensOf(file.game);
  const rules = screens?.rules.find(({ rulesVersion }) => rulesVersion === file.rulesVersion);
  if (!screens || !rules) return refuse('other_version');
  try {
    const timeline = timelineOf(rules, file, screens.timed);
    return timeline.ok ? ok({ file, screens, timeline: timeline.value }) : timeline;
  } catch {
    // Stored bytes can be anything.
    return refuse('damaged');
  }
}

function Watching({ file, screens: { Play }, timeline }: Recording): ReactNode {
  const t = useText();
  const [playback] = useState(() => drivePlayback(timeline));
  const { view, pending, timeFactor, score, jumps } = useStore(playback.shown);
  const title = t('title', { subject: file.subject.title });
  const heading = useScreenHeading(title);
  useHoldUpdates();
  usePlaybackKeys(playback);
  useEffect(() => playback.start(), [playback]);
  return (
    <main data-fills-screen className="flex min-h-0 grow flex-col overflow-clip select-none">
      <h1 ref={heading} tabIndex={-1} className="sr-only">
        {title}
      </h1>
      {/* As on a video. It also makes the game's own pause button do what it shows. */}
      <div role="presentation" onClick={playback.toggle} className="flex min-h-0 grow flex-col overflow-clip">
        <div inert className="flex min-h-0 grow flex-col [&_kbd]:hidden!">
          <Play
            key={jumps}
            active
            view={view}
            run={playback}
            subject={file.subject}
            timeFactor={timeFactor}
            pending={pending}
            showResults={score === undefined ? undefined : playback.toggle}
          />
        </div>
      </div>
      <Controls playback={playback} back={`~${runPath(file)}`} />
    </main>
  );
}

function WatchRun({ id }: { id: string }): ReactNode {
  const t = useText();
  const playText = usePlayText();
  const opened = useLoaded(useCallback(() => openRecording(id), [id]));
  if (!opened) return <Loading />;
  if (opened.ok) return <Watching {...opened.value} />;
  return <NotFound text={opened.code === 'unfinished' ? t('unfinished') : playText(`open.${opened.code}`)} />;
}

export default function WatchScreens(): ReactNode {
  return (
    <Switch>
      <Route path="/:id">{({ id }) => <WatchRun key={id} id={id} />}</Route>
      <Route>
        <NotFound />
      </Route>
    </Switch>
  );
}
