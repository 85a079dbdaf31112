import type { ReactNode } from 'react';
import { Flame, Heart } from 'lucide-react';
import { range } from '#core/lists.ts';
import { MODE_NUMBERS } from '#games/oddyssey/numbers.ts';
import type { View } from '#games/oddyssey/types.ts';
import { Clock } from '../play/Clock.tsx';
import { PauseButton } from '../play/PauseMenu.tsx';
import { OwnAvatar } from '../progress/looks/OwnAvatar.tsx';
import { CountUp } from '../ui/CountUp.tsx';
import { useText } from './text.ts';

function Lives({ left }: { left: number }): ReactNode {
  const t = useText();
  return (
    <p className="flex justify-center gap-1.5">
      <span className="sr-only">{t('lives', { count: left })}</span>
      {range(MODE_NUMBERS.endless.lives ?? 0).map((life) => (
        <Heart key={life} size={22} className={life < left ? 'fill-bad text-bad' : 'text-edge'} />
      ))}
    </p>
  );
}

export function Hud({ view, timeFactor, onPause }: { view: View; timeFactor: number; onPause(): void }): ReactNode {
  const t = useText();
  const { clock, livesLeft, score, streak, combo } = view;
  return (
    <div className="flex flex-col gap-2">
      <div className="grid grid-cols-[1fr_auto_1fr] items-center gap-2">
        <div className="flex items-center gap-2">
          <PauseButton onPause={onPause} />
          <OwnAvatar className="size-12 short:size-11" />
        </div>
        <p className="text-center font-display text-5xl leading-none font-extrabold short:text-4xl">
          <span className="sr-only">{t('score')} </span>
          <CountUp value={score} ms={300} />
        </p>
        <p className="flex items-center justify-end gap-2 font-display text-xl font-extrabold">
          <span className="sr-only">{t('streakAndCombo', { streak, combo })}</span>
          <span aria-hidden className={`flex items-center gap-0.5 ${streak > 0 ? 'text-accent-ink' : 'text-soft'}`}>
            <Flame size={20} className={combo > 1 ? 'animate-flicker fill-accent' : ''} />
            {streak}
          </span>
          <span
            aria-hidden
            key={combo > 1 ? streak : 0}
            className={`rounded-xl px-2.5 py-0.5 ${combo > 1 ? 'animate-pulse-once bg-(--neon) text-black' : 'border border-line text-soft'}`}
          >
            ×{combo}
          </span>
        </p>
      </div>
      {clock && (
        <Clock leftMs={clock.leftMs * timeFactor} totalMs={clock.totalMs * timeFactor} fill="bg-(--neon-ink)" />
      )}
      {livesLeft !== undefined && <Lives left={livesLeft} />}
    </div>
  );
}
