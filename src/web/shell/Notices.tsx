import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { TriangleAlert, WifiOff, X } from 'lucide-react';
import { announce } from '../feedback/announcer.ts';
import { IS_PHONE_APP } from '../phone/platform.ts';
import { useTrouble, type Trouble } from '../storage/trouble.ts';
import { IconButton } from '../ui/Button.tsx';
import { useText } from './text.ts';

function watchNetwork(onChange: () => void): () => void {
  addEventListener('online', onChange);
  addEventListener('offline', onChange);
  return () => {
    removeEventListener('online', onChange);
    removeEventListener('offline', onChange);
  };
}

/** A strip above the screen. It takes its own room, so that it covers no control. */
export function Notices(): ReactNode {
  const t = useText();
  const online = useSyncExternalStore(watchNetwork, () => navigator.onLine);
  const { trouble } = useTrouble();
  const [dismissed, dismiss] = useState<Trouble>();
  const isOnDevice = IS_PHONE_APP || navigator.serviceWorker?.controller;
  const offlineText = online ? '' : t(isOnDevice ? 'offline.ready' : 'offline.notReady');
  useEffect(() => {
    if (offlineText) announce(offlineText);
  }, [offlineText]);

  const showTrouble = trouble && trouble !== dismissed;
  if (online && !showTrouble) return null;
  return (
    <aside aria-label={t('notices')} className="shrink-0 bg-raised pt-[env(safe-area-inset-top)] text-sm">
      {!online && (
        <p className="flex items-center justify-center gap-2 px-3 py-0.5 text-xs text-soft">
          <WifiOff size={14} className="shrink-0" /> {offlineText}
        </p>
      )}
      {showTrouble && (
        <div role="alert" className="mx-auto flex max-w-3xl items-center gap-2 py-1 pr-1 pl-3">
          <TriangleAlert size={18} className="shrink-0 text-gold" />
          <p className="grow leading-tight">{t(`trouble.${trouble.cause}`, { what: t(`stored.${trouble.what}`) })}</p>
          <IconButton icon={X} label={t('close')} onClick={() => dismiss(trouble)} />
        </div>
      )}
    </aside>
  );
}
