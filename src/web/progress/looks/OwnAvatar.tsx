import { memo, type ReactNode } from 'react';
import type { CosmeticId } from '#progress/cosmetics.ts';
import { useOwnAlias } from '../../online/own-alias.ts';
import { useOutfit } from '../outfit.ts';
import { FramedInitial } from './FramedInitial.tsx';

interface Props {
  /** In place of the equipped one. */
  frame?: CosmeticId<'frame'>;
  /** Its size. */
  className: string;
}

export const OwnAvatar = memo(function OwnAvatar({ frame, className }: Props): ReactNode {
  const alias = useOwnAlias();
  const equipped = useOutfit((outfit) => outfit.frame);
  return <FramedInitial alias={alias} frame={frame ?? equipped} className={className} />;
});
