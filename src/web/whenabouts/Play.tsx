import { useState, type ReactNode } from 'react';
import { EVENTS_IN_PUZZLE } from '#games/whenabouts/numbers.ts';
import type { Whenabouts } from '#games/whenabouts/types.ts';
import { announce } from '../feedback/announcer.ts';
import type { PlayProps } from '../play/handle.ts';
import { Masthead } from './Masthead.tsx';
import { useText } from './text.ts';
import { Turn } from './Turn.tsx';

export function Play({ view, run, subject, active, pending, showResults }: PlayProps<Whenabouts>): ReactNode {
  const t = useText();
  // The rules move on at the lock. The screen stays with that card until its reveal is over.
  const [reached, setCard] = useState(view.revealed.length);
  const card = run.isWatched ? (pending[0]?.card ?? Math.max(0, view.revealed.length - 1)) : reached;
  const revealed = view.revealed[card];
  const face = revealed?.face ?? view.open;

  function goOn(): void {
    if (showResults) return showResults();
    setCard(card + 1);
    announce(t('progress', { number: card + 2, total: EVENTS_IN_PUZZLE }));
  }

  return (
    <div className="safe-area mx-auto flex max-h-[60rem] min-h-0 w-full max-w-5xl grow flex-col gap-3 short:gap-2 sideways:grid sideways:grid-cols-2 sideways:grid-rows-[auto_minmax(0,1fr)_auto_auto] sideways:gap-x-4 roomy:my-auto roomy:py-6">
      <Masthead
        subject={subject}
        view={view}
        card={card}
        onLeave={(run.isLive ?? run.isWatched) && (showResults ?? run.pause)}
      />
      {face && (
        <Turn
          key={card}
          face={face}
          ruler={view.ruler}
          revealed={revealed}
          active={active}
          isLocking={pending.length > 0 && !run.isWatched}
          isFirst={card === 0 && !run.isWatched}
          watched={run.isWatched && (pending[0] ?? revealed?.placement?.guess)}
          isLast={Boolean(showResults)}
          onLock={(guess) => run.act({ type: 'guess', card, ...guess })}
          onDone={goOn}
        />
      )}
    </div>
  );
}
