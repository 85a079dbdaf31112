import type { ReactNode } from 'react';
import { GraduationCap } from 'lucide-react';
import { useDeck } from '../decks/library.ts';
import { Boundary } from '../shell/Boundary.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { PileLine } from './piles.tsx';
import { useStanding } from './records.ts';
import { useText } from './text.ts';
import type { Deck } from '#decks/deck.ts';

function Piles({ deck }: { deck: Deck }): ReactNode {
  return <PileLine queue={useStanding(deck).queue} />;
}

function Due({ deckId }: { deckId: string }): ReactNode {
  const deck = useDeck(deckId);
  return deck && <Piles deck={deck} />;
}

/** For a deck's page. The button never waits for the figures. */
export function DueNote({ deckId, mayCount }: { deckId: string; mayCount: boolean }): ReactNode {
  const t = useText();
  return (
    <div className="panel flex min-h-20 items-center gap-3 px-4 py-2">
      <p className="min-w-0 grow">
        <span className="block font-display text-lg leading-tight font-bold">{t('flashcards')}</span>
        <Boundary quiet>{mayCount && <Due deckId={deckId} />}</Boundary>
      </p>
      <LinkButton icon={GraduationCap} to={`~/study/${deckId}`} className="shrink-0">
        {t('study')}
      </LinkButton>
    </div>
  );
}
