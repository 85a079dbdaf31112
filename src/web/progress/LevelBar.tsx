import type { ReactNode } from 'react';
import { ChevronRight } from 'lucide-react';
import { Link } from 'wouter';
import { xpToReach } from '#progress/levels.ts';
import type { Progress } from '#progress/progress.ts';
import { useText } from '../shell/text.ts';
import { Meter } from '../ui/Meter.tsx';

interface Props {
  progress: Pick<Progress, 'xp' | 'level'>;
}

export function LevelBar({ progress: { xp, level } }: Props): ReactNode {
  const t = useText();
  const [from, to] = [xpToReach(level), xpToReach(level + 1)];
  return (
    <span className="flex min-w-0 grow flex-col gap-0.5">
      <span className="flex flex-wrap items-baseline justify-between gap-x-3 leading-tight">
        <span className="font-display text-lg leading-tight font-extrabold">{t('level', { level })}</span>{' '}
        <span className="text-sm text-soft">{t('toNextLevel', { xp: to - xp, level: level + 1 })}</span>
      </span>
      <Meter
        share={(xp - from) / (to - from)}
        fill="bg-linear-to-r from-accent-end to-gold light:to-accent"
        className="h-2"
      />
    </span>
  );
}

export function LinkedLevelBar({ progress }: Props): ReactNode {
  return (
    <Link to="~/progress" className="pressable flex min-h-11 items-center gap-2 rounded-xl">
      <LevelBar progress={progress} />
      <ChevronRight size={20} className="shrink-0 text-soft" />
    </Link>
  );
}
