import { memo, type ReactNode } from 'react';
import type { CosmeticId } from '#progress/cosmetics.ts';
import { useOwnAlias } from '../../online/own-alias.ts';
import { useOutfit } from '../outfit.ts';
import { FRAMES } from './frames.tsx';

interface Props {
  /** In place of the equipped one. */
  frame?: CosmeticId<'frame'>;
  /** Its size. */
  className: string;
}

export const OwnAvatar = memo(function OwnAvatar({ frame, className }: Props): ReactNode {
  const alias = useOwnAlias();
  const equipped = useOutfit((outfit) => outfit.frame);
  const worn = frame ?? equipped;
  return (
    <span aria-hidden data-frame={worn} className={`@container relative grid shrink-0 place-items-center ${className}`}>
      <span
        className={`grid place-items-center rounded-full bg-linear-to-br from-accent to-accent-end font-display text-[36cqw] leading-none font-extrabold text-on-accent uppercase ${worn === 'plain' ? 'size-4/5' : 'size-2/3'}`}
      >
        {[...alias][0]}
      </span>
      <svg viewBox="-50 -50 100 100" className="absolute inset-0 size-full">
        {FRAMES[worn]}
      </svg>
    </span>
  );
});
