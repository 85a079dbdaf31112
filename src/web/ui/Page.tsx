import type { ReactNode } from 'react';
import { ArrowLeft } from 'lucide-react';
import { useText } from '../shell/text.ts';
import { IconLink } from './Button.tsx';
import { useScreenHeading } from './screen-heading.ts';

interface Props {
  title: string;
  /** The title's, where it is not the page's. */
  lang?: string;
  /** The screen above this one. */
  back: string;
  /** Controls at the right of the header. */
  actions?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** A screen that may scroll, under a header. */
export function Page({ title, lang, back, actions, wide, children }: Props): ReactNode {
  const t = useText();
  const heading = useScreenHeading(title);
  return (
    <main className={`safe-area mx-auto flex w-full grow flex-col gap-4 md:gap-5 ${wide ? 'max-w-5xl' : 'max-w-2xl'}`}>
      <header className="flex items-center gap-3 md:pt-4">
        <IconLink icon={ArrowLeft} label={t('back')} to={back} />
        <h1 ref={heading} lang={lang} tabIndex={-1} className="min-w-0 grow text-2xl text-balance md:text-3xl">
          {title}
        </h1>
        {actions}
      </header>
      {children}
    </main>
  );
}

/** Keeps a page's main action under the thumb while the rest scrolls. */
export function ActionBar({ className = '', children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <div
      data-action-bar
      className={`sticky bottom-0 z-10 -mx-3.5 mt-auto -mb-3 flex flex-wrap gap-2 bg-linear-to-t from-page from-75% to-transparent px-3.5 pt-5 pb-[max(0.75rem,env(safe-area-inset-bottom))] *:grow md:mt-0 ${className}`}
    >
      {children}
    </div>
  );
}
