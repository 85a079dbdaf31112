import type { ReactNode } from 'react';

/** A bar that repeats a figure shown beside it, so it is hidden from screen readers. */
export function Meter({
  share,
  fill = 'bg-accent',
  className = 'h-2.5',
}: {
  share: number;
  fill?: string;
  className?: string;
}): ReactNode {
  return (
    <span
      aria-hidden
      className={`block overflow-hidden rounded-full bg-line contrast:border contrast:bg-page ${className}`}
    >
      <span
        className={`block size-full rounded-full transition-transform duration-250 ease-linear ${fill}`}
        style={{ transform: `translateX(${(Math.min(1, share) - 1) * 100}%)` }}
      />
    </span>
  );
}
