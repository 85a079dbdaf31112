import { useEffect, type ReactNode } from 'react';
import { ChevronRight, ChevronsUp } from 'lucide-react';
import { Link } from 'wouter';
import { owns } from '#progress/cosmetics.ts';
import type { Progress } from '#progress/progress.ts';
import { announce } from '../feedback/announcer.ts';
import { AchievementBadge } from './AchievementBadge.tsx';
import { LevelBar } from './LevelBar.tsx';
import { useNames, useText } from './text.ts';
import { ROW, UnlockRow, UNLOCKS } from './unlocks.tsx';

/** After the score, which is announced and counted up first. */
const CELEBRATE_AFTER_MS = 900;

interface Props {
  before: Progress;
  after: Progress;
  celebrate: boolean;
}

/** What lies between two states of progress: XP, a level, achievements and unlocks. */
export function Gains({ before, after, celebrate }: Props): ReactNode {
  const [t, names] = [useText(), useNames()];
  const xp = after.xp - before.xp;
  const levelUp = after.level > before.level && t('levelUp', { level: after.level });
  const achievements = Object.keys(after.earned).filter((id) => !(id in before.earned));
  const unlocks = UNLOCKS.filter((unlock) => owns(after, unlock) && !owns(before, unlock));
  const news = [levelUp, ...achievements.map((id) => `${t('newAchievement')}: ${names(`name.${id}`)}.`)]
    .filter(Boolean)
    .join(' ');
  useEffect(() => {
    if (!celebrate || !news) return undefined;
    const timer = setTimeout(() => announce(news), CELEBRATE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [celebrate, news]);
  const pop = celebrate ? 'animate-pop [animation-delay:400ms]' : '';

  return (
    <section aria-label={t('rewards')} className="panel flex flex-col gap-2 px-4 py-3 text-left">
      <Link to="~/progress" className={ROW}>
        <span className={`shrink-0 font-display text-xl font-extrabold ${xp > 0 ? `text-gold ${pop}` : 'text-soft'}`}>
          {t('gained', { xp })}
        </span>{' '}
        <LevelBar progress={after} />
      </Link>
      {xp === 0 && <p className="text-sm leading-tight text-soft">{t('nothingNew')}</p>}
      {levelUp && (
        <p
          className={`flex items-center justify-center gap-1.5 rounded-xl bg-linear-to-br from-accent to-accent-end px-2 py-1.5 font-display text-lg leading-tight font-extrabold text-on-accent ${pop}`}
        >
          <ChevronsUp size={22} className="shrink-0" />
          {levelUp}
        </p>
      )}
      {achievements.length > 0 && (
        <ul className="grid grid-cols-[repeat(auto-fit,minmax(8.5rem,1fr))] gap-x-2">
          {achievements.map((id) => (
            <li key={id} className={pop}>
              <Link to="~/progress/achievements" className={`${ROW} gap-2! text-sm font-bold`}>
                <AchievementBadge id={id} className="size-10" />
                <span className="sr-only">{t('newAchievement')}: </span>
                {names(`name.${id}`)}
              </Link>
            </li>
          ))}
        </ul>
      )}
      {unlocks.length > 0 && (
        <details className="group border-t border-line">
          <summary className="flex min-h-11 items-center gap-1 pt-1 font-bold">
            <span className="grow">{t('unlocked', { amount: unlocks.length })}</span>
            <ChevronRight size={20} className="text-soft group-open:rotate-90" />
          </summary>
          <ul className="flex flex-col gap-1">
            {unlocks.map((unlock) => (
              <UnlockRow key={unlock.kind + unlock.id} unlock={unlock} />
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
