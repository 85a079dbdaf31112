import { useEffect, useRef, useSyncExternalStore, type ReactNode } from 'react';
import { ChevronRight, X } from 'lucide-react';
import { Link, useLocation } from 'wouter';
import { announce } from '../feedback/announcer.ts';
import { cue } from '../feedback/cues.ts';
import { Avatar } from '../friends/Avatar.tsx';
import { IconButton } from '../ui/Button.tsx';
import { followNews } from './follow.ts';
import { dismiss, useToasts, type Toast } from './queue.ts';
import { useText } from './text.ts';

const SHOWN_MS = 7000;
const CHECK_EVERY_MS = 400;

// Polled, since watching the page for changes would cost a run frames.
function watchScreen(onChange: () => void): () => void {
  const timer = setInterval(onChange, CHECK_EVERY_MS);
  return () => clearInterval(timer);
}

function isScreenFree(): boolean {
  return !document.hidden && !document.querySelector('[data-fills-screen], dialog[open]');
}

function Shown({ toast }: { toast: Toast }): ReactNode {
  const t = useText();
  const [address] = useLocation();
  const panel = useRef<HTMLElement>(null);
  const { message, other, name = '', to } = toast;
  const text = t(message, { alias: other?.alias ?? '', name });
  // The page that it leads to shows the change itself.
  const isOnPage = Boolean(other) && address === to;

  useEffect(() => {
    announce(text);
    cue('tap');
  }, [text]);
  useEffect(() => {
    if (isOnPage) return dismiss(toast);
    // It stays for as long as it is pointed at or has the focus.
    const timer = setInterval(() => panel.current?.matches(':hover, :focus-within') || dismiss(toast), SHOWN_MS);
    return () => clearInterval(timer);
  }, [toast, isOnPage]);

  if (isOnPage) return null;
  return (
    <aside
      aria-label={t('label')}
      ref={panel}
      className="fixed inset-x-2 top-[max(0.5rem,env(safe-area-inset-top))] z-50 mx-auto flex max-w-md animate-rise items-center gap-2 rounded-3xl border-2 border-accent bg-raised p-2 shadow-2xl shadow-black/50 [body:has([data-fills-screen])_&]:hidden"
    >
      <Link
        to={to}
        onClick={() => dismiss(toast)}
        className="flex min-h-11 min-w-0 grow items-center gap-3 rounded-2xl pl-1"
      >
        {other && <Avatar player={other} />}
        <span className="min-w-0 grow leading-tight font-bold">{text}</span>
        <ChevronRight className="shrink-0 text-accent-ink" />
      </Link>
      <IconButton icon={X} label={t('dismiss')} onClick={() => dismiss(toast)} />
    </aside>
  );
}

function WhenFree({ toast }: { toast: Toast }): ReactNode {
  return useSyncExternalStore(watchScreen, isScreenFree) && <Shown toast={toast} />;
}

/** One at a time. They wait while a run or a sitting is on the screen. */
export default function Toasts(): ReactNode {
  // Fetched now, while there is a network.
  useText();
  const [toast] = useToasts();
  useEffect(followNews, []);
  return toast && <WhenFree key={`${toast.to}/${toast.message}/${toast.other?.id}`} toast={toast} />;
}
