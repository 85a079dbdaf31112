import type { ReactNode } from 'react';
import { ChevronDown } from 'lucide-react';
import { useSearchParams } from 'wouter';
import { groupBy, itemAt } from '#core/lists.ts';
import { Choice } from '../ui/Choice.tsx';
import { useText } from './text.ts';

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  /** The heading that it is listed under. */
  group?: string;
}

interface Chosen<Value extends string> {
  value: Value;
  options: readonly Option<Value>[];
  onChange(value: string): void;
}

/** A choice that lives in the address. Whatever is missing there, or is not on offer, gives the usual one. */
export function useChosen<Value extends string>(
  name: string,
  options: readonly Option<Value>[],
  usual: Value = itemAt(options, 0).value,
): Chosen<Value> {
  const [search, setSearch] = useSearchParams();
  const value = options.find((option) => option.value === search.get(name))?.value ?? usual;
  const onChange = (next: string): void =>
    setSearch({ ...Object.fromEntries(search), [name]: next }, { replace: true });
  return { value, options, onChange };
}

export function useAmong(friendsOnly: boolean): Chosen<'everyone' | 'friends'> {
  const t = useText();
  const values = friendsOnly ? (['friends'] as const) : (['everyone', 'friends'] as const);
  return useChosen(
    'among',
    values.map((value) => ({ value, label: t(`among.${value}`) })),
  );
}

export function useRankingOf(): Chosen<'players' | 'teams'> & { label: string } {
  const t = useText();
  const options = (['players', 'teams'] as const).map((value) => ({ value, label: t(`of.${value}`) }));
  return { ...useChosen('of', options), label: t('of') };
}

type Props = Chosen<string> & { label: string };

/** Its options explain themselves, so only a screen reader gets its label. A single option is no choice. */
export function Switch(props: Props): ReactNode {
  if (props.options.length < 2) return null;
  return (
    <div className="min-w-0 flex-1 basis-36 [&_legend]:sr-only">
      <Choice {...props} />
    </div>
  );
}

export function Menu({ label, value, options, onChange, wide }: Props & { wide?: boolean }): ReactNode {
  if (options.length < 2) return null;
  const list = (members: readonly Option[]): ReactNode =>
    members.map((option) => (
      <option key={option.value} value={option.value}>
        {option.label}
      </option>
    ));
  return (
    <div className={`relative min-w-0 grow ${wide ? 'basis-full font-display' : 'basis-36'}`}>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className={`field cursor-pointer appearance-none truncate rounded-2xl pr-9 font-bold ${wide ? 'text-lg' : ''}`}
      >
        {[...groupBy(options, ({ group }) => group)].map(([group, members]) =>
          group ? (
            <optgroup key={group} label={group}>
              {list(members)}
            </optgroup>
          ) : (
            list(members)
          ),
        )}
      </select>
      <ChevronDown size={20} className="pointer-events-none absolute inset-y-0 right-3 my-auto text-accent-ink" />
    </div>
  );
}
