import type { ReactNode } from 'react';

const LONGEST_AT_FULL_SIZE = 12;

/** A long name shrinks and wraps. Cutting it would lose the part that tells pupils apart: "… Thảo", or "… 2". */
export function Name({ name }: { name: string }): ReactNode {
  return (
    <span
      dir="auto"
      className={`block leading-[1.15] wrap-anywhere ${name.length > LONGEST_AT_FULL_SIZE ? 'text-[0.75em]' : ''}`}
    >
      {name}
    </span>
  );
}
