import { useId, useState, type ReactNode } from 'react';
import { Labelled } from '../decks/Labelled.tsx';
import { useRemote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { GameIcon } from '../ui/GameIcon.tsx';
import { useSettled } from './parts.tsx';
import { useText } from './text.ts';

export function IconChoice({ value, onChange }: { value: string; onChange(name: string): void }): ReactNode {
  const t = useText();
  const group = useId();
  const [search, setSearch] = useState(value);
  const remote = useRemote([], 'GET /api/admin/icons', { query: { search: useSettled(search) } });
  return (
    <div className="flex flex-col gap-2">
      <Labelled label={t('iconSearch', { name: value })}>
        <input
          type="search"
          lang="en"
          maxLength={60}
          className="field"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </Labelled>
      <RemoteView remote={remote}>
        {({ icons }) => (
          <div className="flex flex-wrap gap-1.5">
            {icons.length === 0 && <p className="text-soft">{t('noIcon')}</p>}
            {icons.map(({ name, body }) => (
              <label
                key={name}
                title={name}
                className="relative grid size-14 place-items-center rounded-xl border border-line outline-focus has-checked:bg-accent has-checked:text-on-accent has-focus-visible:outline-3"
              >
                <input
                  type="radio"
                  name={group}
                  aria-label={name}
                  checked={name === value}
                  onChange={() => onChange(name)}
                  className="absolute inset-0 z-10 size-full cursor-pointer opacity-0"
                />
                <GameIcon body={body} className="size-10" />
              </label>
            ))}
          </div>
        )}
      </RemoteView>
    </div>
  );
}
