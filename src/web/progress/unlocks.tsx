import type { ReactNode } from 'react';
import { CopyPlus, LayoutGrid } from 'lucide-react';
import { Link } from 'wouter';
import { COSMETICS, type Cosmetic } from '#progress/cosmetics.ts';
import { EXTRA_CARD_LEVEL, SECOND_THEMES_LEVEL } from '#progress/levels.ts';
import { Sample } from './looks/Sample.tsx';
import { useNames } from './text.ts';

const PERKS = [
  { kind: 'perk', id: 'themes', openedBy: SECOND_THEMES_LEVEL, Icon: LayoutGrid },
  { kind: 'perk', id: 'extraCard', openedBy: EXTRA_CARD_LEVEL, Icon: CopyPlus },
] as const;

type Unlock = Cosmetic | (typeof PERKS)[number];

export const UNLOCKS: readonly Unlock[] = [...PERKS, ...COSMETICS];

export const ROW = 'pressable flex min-h-12 items-center gap-3 rounded-xl leading-tight';

export function UnlockRow({ unlock, children }: { unlock: Unlock; children?: ReactNode }): ReactNode {
  const t = useNames();
  const isPerk = unlock.kind === 'perk';
  return (
    <li>
      <Link to={isPerk ? '~/oddyssey' : `~/progress/cosmetics/${unlock.kind}/${unlock.id}`} className={ROW}>
        {isPerk ? (
          <unlock.Icon className="size-12 shrink-0 p-2 text-accent-ink" />
        ) : (
          <Sample cosmetic={unlock} className="size-12 rounded-xl" />
        )}
        <span className="min-w-0 grow">
          <span className="block font-bold">{t(`${isPerk ? 'unlock' : unlock.kind}.${unlock.id}`)}</span>
          {!isPerk && <span className="block text-sm text-soft">{t(`kind.${unlock.kind}`)}</span>}
        </span>
        {children}
      </Link>
    </li>
  );
}
