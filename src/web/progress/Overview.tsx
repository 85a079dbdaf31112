import type { ReactNode } from 'react';
import { ACHIEVEMENTS, type Achievement } from '#progress/achievements.ts';
import { CARD_XP, CHALLENGE_XP, SCORE_XP, STREAK_XP, STUDY_XP } from '#progress/numbers.ts';
import type { Progress } from '#progress/progress.ts';
import { Chip } from '../ui/Chip.tsx';
import { AchievementRow } from './Achievements.tsx';
import { LevelBar } from './LevelBar.tsx';
import { OwnAvatar } from './looks/OwnAvatar.tsx';
import { useText } from './text.ts';
import { UnlockRow, UNLOCKS } from './unlocks.tsx';

const SHOWN = { unlocks: 6, achievements: 3 };

const SOURCES = [
  ['card', `${CARD_XP[2].xp}–${CARD_XP[0].xp}`],
  ['study', STUDY_XP],
  ['score', `0–${SCORE_XP}`],
  ['streak', `${STREAK_XP.perDay}–${STREAK_XP.perDay * STREAK_XP.mostDays}`],
  ['challenge', CHALLENGE_XP],
] as const;

function Part({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  return (
    children.length > 0 && (
      <section className="flex min-w-0 flex-col gap-2">
        <h2 className="text-xl">{title}</h2>
        <ul className="flex flex-col gap-2">{children}</ul>
      </section>
    )
  );
}

export function Overview({ progress }: { progress: Progress }): ReactNode {
  const t = useText();
  const coming = UNLOCKS.filter(({ openedBy }) => typeof openedBy === 'number' && openedBy > progress.level)
    .toSorted((a, b) => Number(a.openedBy) - Number(b.openedBy))
    .slice(0, SHOWN.unlocks);
  const shareOf = ({ id, goal }: Achievement): number => (progress.reached[id] ?? 0) / goal;
  const nearest = ACHIEVEMENTS.filter(({ id }) => !(id in progress.earned))
    .toSorted((a, b) => shareOf(b) - shareOf(a))
    .slice(0, SHOWN.achievements);
  return (
    <>
      <section className="panel flex items-center gap-3 p-4">
        <OwnAvatar className="size-22" />
        <div className="min-w-0 grow">
          <p className="font-display text-4xl font-extrabold text-accent-ink">{t('xp', { xp: progress.xp })}</p>
          <LevelBar progress={progress} />
        </div>
      </section>
      <div className="grid gap-5 lg:auto-cols-fr lg:grid-flow-col lg:gap-8">
        <Part title={t('coming')}>
          {coming.map((unlock) => (
            <UnlockRow key={unlock.kind + unlock.id} unlock={unlock}>
              <span className="shrink-0">
                <Chip>{t('level', { level: unlock.openedBy })}</Chip>
              </span>
            </UnlockRow>
          ))}
        </Part>
        <Part title={t('almost')}>
          {nearest.map((achievement) => (
            <AchievementRow key={achievement.id} achievement={achievement} progress={progress} />
          ))}
        </Part>
        <Part title={t('how')}>
          {SOURCES.map(([source, xp]) => (
            <li key={source} className="flex min-h-11 items-center gap-3 text-sm leading-tight">
              <span className="w-20 shrink-0 font-display text-lg font-extrabold text-gold">{xp} XP</span>
              {t(`how.${source}`)}
            </li>
          ))}
        </Part>
      </div>
    </>
  );
}
