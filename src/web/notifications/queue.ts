import { create } from 'zustand';
import type { PlayerCard } from '#api/values.ts';
import { useSettings } from '../storage/settings.ts';
import type messages from './locales/en.json';

/** After a long time away, the pages tell the rest. */
const MOST_QUEUED = 4;

export interface Toast {
  message: Exclude<keyof typeof messages, 'label' | 'dismiss'>;
  other?: PlayerCard;
  /** A team's. */
  name?: string;
  /** Where it leads. Later news of the same player at the same address replaces it. */
  to: string;
}

export const useToasts = create<readonly Toast[]>(() => []);

export function notify(toast: Toast): void {
  // One that names nobody is about the player's own request, and is never turned off.
  if (toast.other && !useSettings.getState().notifications) return;
  const isOutdated = ({ to, other }: Toast): boolean => to === toast.to && other?.id === toast.other?.id;
  useToasts.setState((toasts) => [...toasts.filter((old) => !isOutdated(old)), toast].slice(-MOST_QUEUED), true);
}

export function dismiss(toast: Toast): void {
  useToasts.setState((toasts) => toasts.filter((other) => other !== toast), true);
}
