import { useLayoutEffect } from 'react';
import type { Playback } from './playback.ts';

const JUMP_MS = 5000;

const KEYS: Record<string, (playback: Playback) => void> = {
  ' ': ({ toggle }) => toggle(),
  k: ({ toggle }) => toggle(),
  p: ({ toggle }) => toggle(),
  ArrowLeft: ({ seekBy }) => seekBy(-JUMP_MS),
  ArrowRight: ({ seekBy }) => seekBy(JUMP_MS),
  Home: ({ seekTo }) => seekTo(0),
  End: ({ seekTo }) => seekTo(Infinity),
  '+': ({ changeSpeed }) => changeSpeed(1),
  '-': ({ changeSpeed }) => changeSpeed(-1),
};

/** Takes every key before the game's screen can, which listens on the window as it does in play. */
export function usePlaybackKeys(playback: Playback): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      event.stopImmediatePropagation();
      const command = KEYS[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      const pressesButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
      if (!command || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (!event.repeat || event.key.startsWith('Arrow')) command(playback);
    }
    addEventListener('keydown', onKey, { capture: true });
    return () => removeEventListener('keydown', onKey, { capture: true });
  }, [playback]);
}
