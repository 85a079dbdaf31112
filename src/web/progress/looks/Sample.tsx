import type { ReactNode } from 'react';
import { ChevronsUp } from 'lucide-react';
import type { Cosmetic, CosmeticId } from '#progress/cosmetics.ts';
import { useText } from '../text.ts';
import { OwnAvatar } from './OwnAvatar.tsx';
import { Pieces } from './Pieces.tsx';
import { EFFECTS, VICTORIES } from './shows.ts';
import { SKINNED } from './skinned.ts';
import { skinVariables } from './skins.ts';

function Card({ skin, big }: { skin: CosmeticId<'skin'>; big: boolean }): ReactNode {
  const t = useText();
  const isPlain = skin === 'plain';
  return (
    <span
      data-skin={skin}
      style={isPlain ? undefined : skinVariables(skin)}
      className={big ? 'h-4/5 w-64' : 'size-4/5'}
    >
      <span
        className={`flex size-full flex-col items-center justify-center border border-edge bg-raised text-center text-ink ${big ? 'rounded-3xl' : 'rounded-xl [--skin-width:4px]'} ${isPlain ? '' : SKINNED}`}
      >
        {big && <span className="text-soft">{t('sample.prompt')}</span>}
        <span className="font-display text-[2em] font-extrabold">{big ? t('sample.answer') : 'Aa'}</span>
      </span>
    </span>
  );
}

interface Props {
  cosmetic: Cosmetic;
  big?: boolean;
  moving?: boolean;
  /** Its size. */
  className: string;
}

/** A cosmetic as it looks in play. */
export function Sample({ cosmetic: { kind, id }, big = false, moving, className }: Props): ReactNode {
  return (
    <span
      aria-hidden
      className={`relative flex shrink-0 items-center justify-center overflow-hidden ${big ? 'text-base' : 'text-[0.45rem]'} ${className}`}
    >
      {kind === 'frame' && <OwnAvatar frame={id} className="aspect-square h-[90%]" />}
      {kind === 'skin' && <Card skin={id} big={big} />}
      {kind === 'effect' && (
        <>
          <span className="mt-[1.5em] grid size-[4em] place-items-center rounded-[0.75em] border-2 border-edge bg-raised">
            <ChevronsUp className="size-1/2" />
          </span>
          {id !== 'plain' && <Pieces show={EFFECTS[id]} still={!moving} className="absolute aspect-square h-full" />}
        </>
      )}
      {kind === 'victory' && <Pieces show={VICTORIES[id]} still={!moving} className="absolute inset-0 text-[0.65em]" />}
    </span>
  );
}
