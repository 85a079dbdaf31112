import { useEffect, type ReactNode } from 'react';
import { ArrowLeft, Pause, Play, RotateCcw } from 'lucide-react';
import { useStore } from 'zustand';
import { announce } from '../feedback/announcer.ts';
import { useFormat } from '../i18n/format.ts';
import { Button, IconButton, IconLink } from '../ui/Button.tsx';
import type { Playback } from './playback.ts';
import { useText } from './text.ts';

const clockText = (ms: number): string =>
  `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, '0')}`;

export function Controls({ playback, back }: { playback: Playback; back: string }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { ms, score, isPlaying, speed } = useStore(playback.shown);
  const [at, length] = [clockText(ms), clockText(playback.lengthMs)];
  const ending = score === undefined ? undefined : t('finalScore', { score });
  const [icon, label] = isPlaying ? [Pause, t('pause')] : ending ? [RotateCcw, t('again')] : [Play, t('play')];
  useEffect(() => {
    if (ending) announce(ending);
  }, [ending]);

  return (
    <div className="shrink-0 border-t border-line bg-raised px-2 pt-1.5 pb-[max(0.375rem,env(safe-area-inset-bottom))]">
      <div className="mx-auto flex max-w-4xl items-center gap-2">
        <IconLink icon={ArrowLeft} label={t('toResults')} to={back} />
        <IconButton icon={icon} label={label} aria-keyshortcuts="Space K" onClick={playback.toggle} />
        <div className="relative h-11 min-w-0 grow">
          <p className="flex justify-between gap-2 text-xs font-bold whitespace-nowrap">
            <span data-final-score={score} className={`truncate ${ending ? 'text-gold' : 'text-accent-ink'}`}>
              {ending ?? t('replay')}
            </span>
            <span className="text-soft tabular-nums">{ending ? length : `${at} / ${length}`}</span>
          </p>
          <input
            type="range"
            aria-label={t('position')}
            aria-valuetext={t('positionText', { at, length })}
            aria-keyshortcuts="ArrowLeft ArrowRight Home End"
            max={playback.lengthMs}
            value={Math.round(ms)}
            onChange={(event) => playback.seekTo(event.target.valueAsNumber)}
            className="absolute inset-0 size-full cursor-pointer touch-none rounded-lg pt-3.5 accent-accent"
          />
        </div>
        <Button
          look="outline"
          aria-keyshortcuts="+ -"
          className="w-13 shrink-0 px-0!"
          onClick={() => playback.changeSpeed(1)}
        >
          <span className="sr-only">{t('speed')}</span> {format.number(speed)}×
        </Button>
      </div>
    </div>
  );
}
