import { useEffect, useState, type ReactNode } from 'react';
import { afterPaint } from '../feedback/after-paint.ts';

/** The value as it was at the last paint, and `first` before there was one. */
export function useLater<Value>(value: Value, first: Value = value): Value {
  const [painted, setPainted] = useState(first);
  useEffect(() => afterPaint(() => setPainted(value)), [value]);
  return painted;
}

/** Changes a frame after the rest of the screen, which lets a slow phone show the answer to a tap sooner. */
export function Later({ children }: { children: ReactNode }): ReactNode {
  return useLater(children);
}
