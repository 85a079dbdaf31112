import { useId, type ReactNode } from 'react';
import { Newspaper, Shield, Swords, Users } from 'lucide-react';
import { Link } from 'wouter';
import { useWaiting } from '../notifications/waiting.ts';
import { useText } from './text.ts';

const TABS = [
  ['friends', Users],
  ['challenges', Swords],
  ['feed', Newspaper],
  ['teams', Shield],
] as const;

export function Tabs({ current }: { current: (typeof TABS)[number][0] }): ReactNode {
  const t = useText();
  const waiting = useWaiting();
  return (
    <nav aria-label={t('tabs')} className="flex gap-1 rounded-2xl border border-line bg-surface p-1">
      {TABS.map(([name, Icon]) => (
        <Link
          key={name}
          replace
          to={`~/${name}`}
          aria-current={name === current ? 'page' : undefined}
          className="relative flex min-h-11 flex-1 items-center justify-center gap-x-2 rounded-xl px-1 font-display font-bold whitespace-nowrap max-sm:flex-col max-sm:pt-1.5 max-sm:text-sm aria-[current]:bg-accent aria-[current]:text-on-accent"
        >
          <Icon size={20} /> {t(name)}{' '}
          {name !== 'feed' && waiting[name] > 0 && (
            <span className="min-w-6 rounded-full bg-ink px-1.5 text-center text-page max-sm:absolute max-sm:top-0.5 max-sm:left-1/2 max-sm:ml-3">
              {waiting[name]}
            </span>
          )}
        </Link>
      ))}
    </nav>
  );
}

/** A list under its heading, or nothing while it is empty. */
export function Listed({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  const id = useId();
  if (children.length === 0) return null;
  return (
    <section aria-labelledby={id} className="flex flex-col gap-2">
      <h2 id={id} className="text-xl">
        {title}
      </h2>
      <ul className="flex flex-col gap-2">{children}</ul>
    </section>
  );
}

export function Problem({ text }: { text: string | undefined }): ReactNode {
  if (!text) return null;
  return (
    <p role="alert" className="rounded-2xl border border-bad bg-surface px-4 py-2 text-sm">
      {text}
    </p>
  );
}
