import type { TouchEvent } from 'react';

/**
 * A button's `onTouchEnd`, where each moment counts. The browser would click only after it has played a mouse's part
 * as well, which takes a slow phone several frames. Sliding off the button still takes a touch back.
 */
export function clickAtOnce(event: TouchEvent<HTMLElement>): void {
  const finger = event.changedTouches[0];
  if (!finger || !event.cancelable || event.touches.length > 0) return;
  // A button within this one keeps its touch, and a field gives up its text only to the browser's own click.
  const isOwn = (event.target as Element).closest('button, [role=button]') === event.currentTarget;
  if (!isOwn || document.activeElement instanceof HTMLInputElement) return;
  const { left, right, top, bottom } = event.currentTarget.getBoundingClientRect();
  if (finger.clientX < left || finger.clientX > right || finger.clientY < top || finger.clientY > bottom) return;
  event.preventDefault();
  event.currentTarget.click();
}
