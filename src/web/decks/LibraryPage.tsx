import { useState, type ReactNode } from 'react';
import { Layers, Plus, Search, SearchX } from 'lucide-react';
import { searchKey } from '#core/search-key.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Page } from '../ui/Page.tsx';
import { DeckLinks } from './DeckPicker.tsx';
import { useDeckList, type DeckEntry } from './library.ts';
import { useText } from './text.ts';

const linkTo = (id: string): string => `/${id}`;

function Shelf({ title, decks, offersNew }: { title: string; decks: DeckEntry[]; offersNew?: boolean }): ReactNode {
  if (decks.length === 0) return null;
  return (
    <section className="flex flex-col gap-2">
      <h2 className="text-xl">{title}</h2>
      <DeckLinks decks={decks} linkTo={linkTo} offersNew={offersNew} />
    </section>
  );
}

export function LibraryPage(): ReactNode {
  const t = useText();
  const [query, setQuery] = useState('');
  const words = searchKey(query).split(/\s+/);
  const found = useDeckList().filter(({ title }) => words.every((word) => searchKey(title).includes(word)));
  const own = found.filter(({ updatedAt }) => updatedAt !== undefined);
  const isSearching = query.trim() !== '';
  return (
    <Page wide title={t('library.title')} back="~/">
      <search className="relative">
        <Search size={20} className="pointer-events-none absolute top-3 left-3 text-soft" />
        <input
          type="search"
          className="field pl-10"
          aria-label={t('library.search')}
          placeholder={t('library.search')}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      </search>
      {(isSearching ? found : own).length === 0 && (
        <Empty icon={isSearching ? SearchX : Layers} text={t(isSearching ? 'library.noMatch' : 'library.empty')}>
          <LinkButton big icon={Plus} to="/new">
            {t('add')}
          </LinkButton>
        </Empty>
      )}
      <Shelf title={t('library.own')} decks={own} offersNew={!isSearching} />
      <Shelf title={t('library.builtIn')} decks={found.filter(({ updatedAt }) => updatedAt === undefined)} />
      <p className="hidden text-center text-sm text-soft pointer-fine:block">{t('library.drop')}</p>
    </Page>
  );
}
