import { useEffect, useState, type ReactNode } from 'react';
import { Archive, ChevronLeft, ChevronRight, EyeOff, Pencil, Plus, TriangleAlert } from 'lucide-react';
import { Link } from 'wouter';
import type { QuestionState } from '#api/editions.ts';
import { tileOf } from '../registry.ts';
import { IconButton } from '../ui/Button.tsx';
import { Chip } from '../ui/Chip.tsx';
import { useText } from './text.ts';

const TYPING_PAUSE_MS = 250;

/** The text as it was when the typing last paused. */
export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled.replace(/[\p{Cc}\p{Cs}]/gu, ' ').trim();
}

export function StateChips({ state, isSubject }: { state: QuestionState; isSubject?: boolean }): ReactNode {
  const t = useText();
  const { standing, retired, upgrade } = state;
  return (
    <>
      {standing !== 'built-in' && (
        <Chip tone={standing === 'added' ? 'good' : 'gold'} icon={standing === 'added' ? Plus : Pencil}>
          {t(`standing.${standing}`)}
        </Chip>
      )}
      {retired && (
        <Chip tone="bad" icon={isSubject ? EyeOff : Archive}>
          {t(isSubject ? 'hidden' : 'retired')}
        </Chip>
      )}
      {upgrade && (
        <Chip tone="bad" icon={TriangleAlert}>
          {t(`upgrade.${upgrade}`)}
        </Chip>
      )}
    </>
  );
}

export function Tabs({
  label,
  tabs,
}: {
  label: string;
  tabs: readonly { to: string; name: string; isCurrent: boolean }[];
}): ReactNode {
  return (
    <nav aria-label={label} className="flex gap-1 rounded-2xl border border-line bg-surface p-1">
      {tabs.map(({ to, name, isCurrent }) => (
        <Link
          key={to}
          replace
          to={to}
          aria-current={isCurrent ? 'page' : undefined}
          className="grid min-h-11 flex-auto place-items-center rounded-xl px-1 text-center text-sm leading-tight font-bold aria-[current]:bg-accent aria-[current]:text-on-accent"
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}

/** A screen's heading, under a link to the screen above. It takes the focus, as a new page would. */
export function Heading({
  title,
  up,
  upLabel,
  children,
}: {
  title: string;
  up: string;
  upLabel: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-x-2">
      <div className="w-full">
        <Link to={up} className="inline-flex min-h-11 items-center gap-1 font-bold text-accent-ink">
          <ChevronLeft size={20} /> {upLabel}
        </Link>
      </div>
      <h2 ref={takeFocus} tabIndex={-1} className="min-w-0 text-2xl">
        {title}
      </h2>
      {children}
    </div>
  );
}

export function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

interface PagerProps {
  from: number;
  pageSize: number;
  total: number;
  onMove(from: number): void;
}

export function Pager({ from, pageSize, total, onMove }: PagerProps): ReactNode {
  const t = useText();
  if (from === 0 && total <= pageSize) return null;
  const to = Math.min(total, from + pageSize);
  return (
    <div className="flex items-center justify-center gap-3">
      <IconButton
        icon={ChevronLeft}
        label={t('previous')}
        disabled={from === 0}
        onClick={() => onMove(from - pageSize)}
      />
      <output>{t('range', { from: Math.min(from + 1, to), to, total })}</output>
      <IconButton icon={ChevronRight} label={t('next')} disabled={to === total} onClick={() => onMove(to)} />
    </div>
  );
}

export function useBankName(): (bank: string) => string {
  const t = useText();
  return (bank) => tileOf(bank)?.name ?? t(bank === 'decks' ? 'decks' : 'modelWritten');
}
