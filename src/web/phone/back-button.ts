import { App } from '@capacitor/app';
import { currentPath, navigate } from '../shell/routing.ts';

/** Gives whether the screen had a use for it, such as pausing a run. */
function pressEscape(): boolean {
  return !dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', cancelable: true }));
}

/** Closes what is on top, else pauses, else goes back. From Home it puts the app away. */
export function goBack({ canGoBack }: { canGoBack: boolean }): void {
  const dialog = [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
  if (dialog) {
    // As Escape does, which a dialog that must be answered refuses.
    if (dialog.dispatchEvent(new Event('cancel', { cancelable: true }))) dialog.close();
  } else if (currentPath() === '/') {
    void App.minimizeApp();
  } else if (!pressEscape()) {
    if (canGoBack) history.back();
    else navigate('/', { replace: true });
  }
}
