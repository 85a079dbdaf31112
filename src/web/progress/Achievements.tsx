import type { ReactNode } from 'react';
import { Check } from 'lucide-react';
import { dateOfDay } from '#core/calendar.ts';
import { groupBy } from '#core/lists.ts';
import { ACHIEVEMENTS, type Achievement } from '#progress/achievements.ts';
import type { Progress } from '#progress/progress.ts';
import { useFormat } from '../i18n/format.ts';
import { tileOf } from '../registry.ts';
import { Meter } from '../ui/Meter.tsx';
import { AchievementBadge } from './AchievementBadge.tsx';
import { useNames, useText } from './text.ts';

export function AchievementRow({
  achievement: { id, goal },
  progress,
}: {
  achievement: Achievement;
  progress: Progress;
}): ReactNode {
  const [t, names, format] = [useText(), useNames(), useFormat()];
  const earned = progress.earned[id];
  const reached = progress.reached[id] ?? 0;
  return (
    <li className={`panel flex items-center gap-3 rounded-2xl p-3 ${earned ? 'border-gold' : ''}`}>
      <AchievementBadge id={id} locked={!earned} className="size-14" />
      <div className="flex min-w-0 grow flex-col gap-0.5 text-sm leading-tight">
        <h3 className="text-base">{names(`name.${id}`)}</h3>
        <p className="text-soft">{names(`goal.${id}`)}</p>
        {earned && (
          <p className="flex items-center gap-1 font-bold text-gold">
            <Check size={16} strokeWidth={3} />
            {t('earnedOn', { date: format.date(dateOfDay(earned.day)) })}
          </p>
        )}
        {!earned && goal === 1 && <p className="sr-only">{t('notYet')}</p>}
        {!earned && goal > 1 && (
          <p className="flex items-center gap-2 font-bold">
            <Meter share={reached / goal} className="h-2 grow" />
            {t('reached', { reached, goal })}
          </p>
        )}
      </div>
    </li>
  );
}

export function Achievements({ progress }: { progress: Progress }): ReactNode {
  const [t, names] = [useText(), useNames()];
  const earned = Object.keys(progress.earned).length;
  return (
    <>
      <p className="flex items-center gap-3 font-display text-lg font-bold">
        {t('earnedCount', { earned, all: ACHIEVEMENTS.length })}
        <Meter share={earned / ACHIEVEMENTS.length} className="h-2.5 grow" />
      </p>
      {[...groupBy(ACHIEVEMENTS, ({ group }) => group)].map(([group, achievements]) => (
        <section key={group} className="flex flex-col gap-2">
          <h2 className="text-xl">{tileOf(group)?.name ?? names(`group.${group}`)}</h2>
          {group === 'together' && <p className="-mt-1 text-sm text-soft">{t('needsServer')}</p>}
          <ul className="grid gap-2 sm:grid-cols-2 lg:grid-cols-3">
            {achievements.map((achievement) => (
              <AchievementRow key={achievement.id} achievement={achievement} progress={progress} />
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
