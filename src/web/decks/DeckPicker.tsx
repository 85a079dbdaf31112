import type { ReactNode } from 'react';
import { Layers, Plus } from 'lucide-react';
import { Link } from 'wouter';
import { GameIcon } from '../ui/GameIcon.tsx';
import { useDeckList, type DeckEntry } from './library.ts';
import { useMisfits, type FromDeck } from './misfits.ts';
import { useText } from './text.ts';

const ROW = 'panel pressable flex h-full min-h-16 items-center gap-3 rounded-2xl px-3 py-2';
const BADGE = 'grid size-11 shrink-0 place-items-center rounded-xl bg-accent/15 text-accent-ink';

interface Props {
  linkTo(deckId: string): string;
}

/** Decks as links. `offersNew` puts a way to add one before them. */
export function DeckLinks({
  decks,
  linkTo,
  offersNew,
  misfits = [],
}: Props & { decks: DeckEntry[]; offersNew?: boolean; misfits?: readonly string[] }): ReactNode {
  const t = useText();
  return (
    <ul className="grid grid-cols-1 gap-2 sm:grid-cols-2 md:gap-3">
      {offersNew && (
        <li>
          <Link to="~/decks/new" className={`${ROW} border-dashed border-edge bg-transparent`}>
            <span className={BADGE}>
              <Plus size={24} />
            </span>
            <span className="font-display text-lg leading-tight font-bold">{t('add')}</span>
          </Link>
        </li>
      )}
      {decks.map(({ id, title, count, icon }) => (
        <li key={id}>
          <Link to={linkTo(id)} className={ROW}>
            <span className={`${BADGE} ${misfits.includes(id) ? 'opacity-40 grayscale' : ''}`}>
              {icon ? <GameIcon body={icon} className="size-7" /> : <Layers size={24} />}
            </span>
            <span className="min-w-0">
              <span className="block truncate font-display text-lg leading-tight font-bold">{title}</span>
              <span className="block text-sm text-soft">
                {t('cards', { count })}
                {misfits.includes(id) && ` · ${t('fit.misfit')}`}
              </span>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** Every deck as a link, and a way to add one. One that does not fit the game says so, and its briefing says why. */
export function DeckPicker({ linkTo, fromDeck }: Props & { fromDeck: FromDeck }): ReactNode {
  const decks = useDeckList();
  const misfits = useMisfits(decks, fromDeck);
  const fittingFirst = decks.toSorted((a, b) => Number(misfits.includes(a.id)) - Number(misfits.includes(b.id)));
  return <DeckLinks offersNew decks={fittingFirst} misfits={misfits} linkTo={linkTo} />;
}
