import { useState, type ReactNode } from 'react';
import { ArrowLeft, CircleStop, Maximize, Pause, Play } from 'lucide-react';
import { Problem } from '../../friends/parts.tsx';
import { tileOf } from '../../registry.ts';
import { Button, IconButton, IconLink } from '../../ui/Button.tsx';
import { useScreenHeading } from '../../ui/screen-heading.ts';
import { ConfirmStep } from '../host/ConfirmStep.tsx';
import { Controls } from '../host/Controls.tsx';
import type { Host } from '../host/Hosting.tsx';
import { useText } from '../text.ts';
import { Finale } from './Finale.tsx';
import { Lobby } from './Lobby.tsx';
import { Race } from './Race.tsx';

function toggleFullScreen(): void {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
}

/** A live class, as the whole room sees it. */
export function Projector({ host }: { host: Host }): ReactNode {
  const t = useText();
  const { room, change } = host;
  const heading = useScreenHeading(room.subject.title);
  const [isEnding, setEnding] = useState(false);
  const tile = tileOf(room.game);
  return (
    <main
      data-projector={room.phase}
      className="safe-area flex grow flex-col gap-4 lg:h-dvh lg:min-h-[38rem] lg:grow-0 lg:px-6 lg:py-4"
    >
      <header className="flex flex-wrap items-center gap-2">
        <IconLink icon={ArrowLeft} label={t('list')} to="~/class/list" />
        <img src={tile?.art} alt="" className="ml-1 h-12 w-18 rounded-xl object-cover max-sm:hidden" />
        <div className="min-w-0 grow basis-24">
          <h1
            ref={heading}
            tabIndex={-1}
            className="line-clamp-2 text-lg leading-tight wrap-anywhere sm:line-clamp-1 sm:text-2xl"
          >
            {room.subject.title}
          </h1>
          <p className="text-sm leading-none text-soft">
            <span lang="en">{tile?.name}</span> · {t('round', { round: room.round })}
          </p>
        </div>
        {room.phase === 'playing' && (
          <div className="flex gap-2 max-md:order-last max-md:w-full max-md:*:grow">
            <Button
              look={room.paused ? 'primary' : 'outline'}
              icon={room.paused ? Play : Pause}
              onClick={() => change({ play: room.paused ? 'resume' : 'pause' })}
            >
              {t(room.paused ? 'resume' : 'pause')}
            </Button>
            <Button look="outline" icon={CircleStop} onClick={() => setEnding(true)}>
              {t('end')}
            </Button>
          </div>
        )}
        <Controls host={host} />
        {document.fullscreenEnabled && (
          <span className="max-sm:hidden">
            <IconButton icon={Maximize} label={t('fullScreen')} onClick={toggleFullScreen} />
          </span>
        )}
      </header>
      <Problem text={host.problem} />
      {room.phase === 'lobby' && <Lobby host={host} />}
      {(room.phase === 'playing' || room.phase === 'ending') && <Race host={host} />}
      {room.phase === 'results' && <Finale host={host} />}
      {isEnding && room.phase === 'playing' && (
        <ConfirmStep what="end" onConfirm={() => change({ play: 'end' })} onClose={() => setEnding(false)} />
      )}
    </main>
  );
}
