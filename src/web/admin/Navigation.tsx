import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useFormat } from '../i18n/format.ts';
import { PAGES, type PageName } from './pages.ts';
import { useText } from './text.ts';

interface Props {
  current: PageName;
  waiting: Partial<Record<PageName, number>>;
}

/** Tiles above the page on a phone, and a column beside it on a laptop. */
export function Navigation({ current, waiting }: Props): ReactNode {
  const t = useText();
  const format = useFormat();
  return (
    <nav aria-label={t('pages')} className="flex shrink-0 flex-wrap gap-1.5 lg:sticky lg:top-4 lg:w-48 lg:flex-col">
      {PAGES.map(({ name, icon: Icon }) => {
        const count = waiting[name] ?? 0;
        return (
          <Link
            key={name}
            to={`/${name}`}
            aria-current={name === current ? 'page' : undefined}
            className={`pressable relative flex min-h-11 grow basis-[22%] flex-col items-center justify-center gap-x-3 rounded-2xl border py-1.5 text-xs font-bold sm:basis-0 lg:basis-auto lg:flex-row lg:justify-start lg:px-3 lg:text-base ${name === current ? 'border-accent bg-accent text-on-accent' : 'border-line bg-surface'}`}
          >
            <Icon size={20} className="shrink-0" />
            {t(`page.${name}`)}
            {count > 0 && (
              <span className="absolute top-1 right-1 min-w-5 rounded-full bg-ink px-1.5 text-center text-xs leading-5 text-page lg:static lg:ml-auto">
                <span aria-hidden>{format.number(count)}</span>
                <span className="sr-only">, {t('waiting', { count })}</span>
              </span>
            )}
          </Link>
        );
      })}
    </nav>
  );
}
