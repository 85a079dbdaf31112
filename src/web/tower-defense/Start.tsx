import { useMemo, type ReactNode } from 'react';
import { Play, SlidersHorizontal } from 'lucide-react';
import { deckIdOf, subjectOfDeck } from '#decks/deck.ts';
import { fromDeck } from '#games/tower-defense/fit.ts';
import { rules } from '#games/tower-defense/rules.ts';
import type { TowerDefense } from '#games/tower-defense/types.ts';
import { DeckPicker } from '../decks/DeckPicker.tsx';
import { useDeckList, useDeckToPlay } from '../decks/library.ts';
import { ContinueLink } from '../play/ContinueLink.tsx';
import { useRunsOf } from '../storage/runs.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { play, suggestedOptions } from './history.ts';
import { useText } from './text.ts';
import { towerDefense as tile } from './tile.ts';

function QuickPlay({ deckId }: { deckId: string }): ReactNode {
  const t = useText();
  const runs = useRunsOf<TowerDefense>(rules.id);
  const deck = useDeckToPlay(deckId, rules.id);
  const content = useMemo(() => deck && fromDeck(deck).content, [deck]);
  if (!deck || !content) return null;
  const options = suggestedOptions(runs, subjectOfDeck(deck).id);
  return (
    <>
      <p className="text-sm text-soft">
        {[deck.title, t(`level.${options.level}`), ...(options.relaxed ? [t('relaxed')] : [])].join(' · ')}
      </p>
      <div className="flex flex-wrap gap-2">
        <Button big icon={Play} className="grow-[3]" onClick={() => play(runs, content, options)}>
          {t('play')}
        </Button>
        <LinkButton look="outline" icon={SlidersHorizontal} className="grow" to={`/deck/${deck.id}`}>
          {t('levels')}
        </LinkButton>
      </div>
    </>
  );
}

/** Play at once on the deck used last, or choose another. */
export function Start(): ReactNode {
  const t = useText();
  const [latest] = useRunsOf<TowerDefense>(rules.id);
  const decks = useDeckList();
  const deck = decks.find(({ id }) => latest && id === deckIdOf(latest.subject)) ?? decks.find(({ icon }) => icon);
  return (
    <Page wide title={tile.name} lang="en" back="~/">
      <ContinueLink gameId={rules.id} />
      <section className="panel grid overflow-hidden md:grid-cols-2">
        <img src={tile.art} alt="" className="aspect-2/1 size-full object-cover" />
        <div className="flex min-w-0 flex-col justify-center gap-2 p-4 md:gap-3 md:p-8">
          <h2 className="text-xl md:text-3xl">{t('pitch')}</h2>
          {deck && <QuickPlay deckId={deck.id} />}
        </div>
      </section>
      <h2 className="text-xl">{t('chooseDeck')}</h2>
      <DeckPicker fromDeck={fromDeck} linkTo={(id) => `/deck/${id}`} />
    </Page>
  );
}
