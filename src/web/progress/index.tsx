import type { ReactNode } from 'react';
import { Link, useRoute } from 'wouter';
import { COSMETIC_KINDS } from '#progress/cosmetics.ts';
import { NotFound } from '../shell/NotFound.tsx';
import { Page } from '../ui/Page.tsx';
import { Achievements } from './Achievements.tsx';
import { Overview } from './Overview.tsx';
import { useText } from './text.ts';
import { useProgress } from './use-progress.ts';
import { Wardrobe } from './Wardrobe.tsx';

const TABS = ['level', 'achievements', 'cosmetics'] as const;

export default function ProgressScreens(): ReactNode {
  const t = useText();
  const progress = useProgress();
  const [, address] = useRoute('/:tab?/:kind?/:id?');
  const tab = TABS.find((name) => name === (address?.tab ?? 'level'));
  const kind = COSMETIC_KINDS.find((name) => name === (address?.kind ?? 'frame'));
  if (!address || !tab || !kind) return <NotFound />;
  return (
    <Page wide title={t('title')} back="~/">
      <nav aria-label={t('title')} className="flex gap-1.5">
        {TABS.map((name) => (
          <Link
            key={name}
            replace
            to={name === 'level' ? '/' : `/${name}`}
            aria-current={name === tab ? 'page' : undefined}
            className={`pressable grid min-h-11 grow place-items-center border-b-4 px-2 font-display text-lg font-bold ${name === tab ? 'border-accent' : 'border-line text-soft contrast:border-transparent'}`}
          >
            {t(`tab.${name}`)}
          </Link>
        ))}
      </nav>
      {tab === 'level' && <Overview progress={progress} />}
      {tab === 'achievements' && <Achievements progress={progress} />}
      {tab === 'cosmetics' && <Wardrobe progress={progress} kind={kind} id={address.id} />}
    </Page>
  );
}
