import type { ReactNode } from 'react';
import { Choice } from '../../ui/Choice.tsx';
import { useText } from '../text.ts';

interface Props {
  cells: readonly string[];
  isHeader: boolean;
  isInDoubt: boolean;
  onChange(isHeader: boolean): void;
}

/** Always in sight, since "Animal, Sound" above "Cat, Meow" looks like a card and only the person can tell. */
export function TopRow({ cells, isHeader, isInDoubt, onChange }: Props): ReactNode {
  const t = useText();
  return (
    <div className={`panel flex flex-col gap-1.5 rounded-2xl px-4 py-3 ${isInDoubt ? 'border-gold' : ''}`}>
      <p dir="auto" className="line-clamp-2 font-display text-lg leading-tight font-bold wrap-anywhere">
        {cells.join(' · ')}
      </p>
      <Choice
        label={t(isInDoubt ? 'topRow.doubt' : 'topRow')}
        value={isHeader ? 'header' : 'card'}
        options={(['header', 'card'] as const).map((value) => ({ value, label: t(`topRow.${value}`) }))}
        onChange={(value) => onChange(value === 'header')}
      />
    </div>
  );
}
