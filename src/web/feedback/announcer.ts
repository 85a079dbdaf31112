import { afterPaint } from './after-paint.ts';

type Urgency = 'polite' | 'assertive';

const KEPT_MS = 5000;

function createRegion(urgency: Urgency): HTMLElement {
  const region = Object.assign(document.createElement('div'), { className: 'sr-only', id: `announcer-${urgency}` });
  region.setAttribute('aria-live', urgency);
  return document.body.appendChild(region);
}

// Both exist from the start, since screen readers ignore a live region that appears with its text.
const regions = { polite: createRegion('polite'), assertive: createRegion('assertive') };

/** Tells a screen reader. Each message is a new node, so that a repeat is read again and none replaces another. */
export function announce(text: string, urgency: Urgency = 'polite'): void {
  // Text that nobody sees is still laid out.
  afterPaint(() => {
    const message = regions[urgency].appendChild(Object.assign(document.createElement('div'), { textContent: text }));
    setTimeout(() => message.remove(), KEPT_MS);
  });
}
