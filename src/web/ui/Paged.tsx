import { useState, type MouseEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useText } from '../shell/text.ts';
import { Button } from './Button.tsx';

/** Shows the start of a long list, and more of it on request. */
export function Paged<Row>({
  rows,
  step,
  children,
}: {
  rows: readonly Row[];
  step: number;
  children(shown: readonly Row[]): ReactNode;
}): ReactNode {
  const t = useText();
  const [count, setCount] = useState(step);
  /** The new rows come before the button, which may go, so focus moves to the first of them. */
  function showMore({ currentTarget: { parentElement: parent } }: MouseEvent): void {
    const listed = (): HTMLElement[] => [...(parent?.querySelectorAll('li') ?? [])];
    const before = new Set(listed());
    flushSync(() => setCount(count + step));
    const first = listed().find((row) => !before.has(row));
    first?.setAttribute('tabindex', '-1');
    first?.focus({ preventScroll: true });
  }
  return (
    <>
      {children(rows.slice(0, count))}
      {rows.length > count && (
        <Button look="outline" onClick={showMore}>
          {t('showMore')}
        </Button>
      )}
    </>
  );
}
