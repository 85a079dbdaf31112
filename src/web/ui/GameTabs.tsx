import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { GAME_TILES } from '../registry.ts';
import { useText } from '../shell/text.ts';

/** Links that narrow a section to one game, at `/<game id>`, or to none, at `/`. */
export function GameTabs({ current, allLabel }: { current: string | undefined; allLabel: string }): ReactNode {
  const t = useText();
  return (
    <nav aria-label={t('games')} className="flex flex-wrap gap-1.5">
      {[{ id: undefined, name: allLabel }, ...GAME_TILES].map(({ id, name }) => (
        <Link
          key={name}
          replace
          lang={id && 'en'}
          to={`/${id ?? ''}`}
          aria-current={id === current ? 'page' : undefined}
          className={`pressable grid min-h-11 grow place-items-center rounded-2xl border px-3 text-sm font-bold ${id === current ? 'border-accent bg-accent text-on-accent' : 'border-line bg-surface'}`}
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}
