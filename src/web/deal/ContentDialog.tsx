import { useCallback, type ReactNode } from 'react';
import { Layers } from 'lucide-react';
import { groupBy } from '#core/lists.ts';
import type { Fit } from '#decks/fit.ts';
import { sourceOf, type DeckEntry } from '../decks/library.ts';
import { runJob } from '../decks/worker/client.ts';
import { titleLanguage } from '../play/title-language.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { GameIcon } from '../ui/GameIcon.tsx';
import type { ContentChoice } from './choices.ts';
import { useText } from './text.ts';
import { useLoaded } from './use-loaded.ts';

const reports = new Map<string, Promise<Record<string, Fit<true>> | undefined>>();

/** By game id. Where the check fails the deck stays open, and choosing it tells. */
function fitsOf(deck: DeckEntry): Promise<Record<string, Fit<true>> | undefined> {
  const key = `${deck.id}/${deck.updatedAt}`;
  const report =
    reports.get(key) ??
    sourceOf(deck)
      .then((source) => runJob('fitReport', source))
      .catch(() => undefined);
  reports.set(key, report);
  return report;
}

export function Emblem({ choice: { emblem } }: { choice: ContentChoice }): ReactNode {
  return (
    <span className="grid size-11 shrink-0 place-items-center rounded-xl bg-page font-display text-xl font-extrabold text-accent-ink">
      {!emblem && <Layers size={24} />}
      {emblem && ('icon' in emblem ? <GameIcon body={emblem.icon} className="size-7" /> : emblem.text)}
    </span>
  );
}

interface Props {
  gameId: string;
  chosen: ContentChoice;
  onChoose(choice: ContentChoice): void;
}

function Row({ gameId, chosen, onChoose, choice }: Props & { choice: ContentChoice }): ReactNode {
  const t = useText();
  const deck = 'deck' in choice ? choice.deck : undefined;
  const fits = useLoaded(useCallback(async () => deck && fitsOf(deck), [deck]));
  const fit = fits?.[gameId];
  const isUnfit = fit && !fit.content;
  return (
    <button
      type="button"
      disabled={isUnfit}
      aria-pressed={choice.id === chosen.id}
      onClick={() => onChoose(choice)}
      className="pressable flex size-full items-center gap-3 rounded-2xl border-2 border-line bg-surface p-1.5 text-left leading-tight font-bold disabled:opacity-55 aria-pressed:border-accent"
    >
      <Emblem choice={choice} />{' '}
      <span className="min-w-0">
        <span lang={titleLanguage({ game: gameId, subject: choice })}>{choice.title}</span>
        {isUnfit && <span className="block text-sm font-semibold text-soft"> {t('unfit')}</span>}
      </span>
    </button>
  );
}

export function ContentDialog({
  choices,
  onClose,
  ...row
}: Props & { choices: readonly ContentChoice[]; onClose(): void }): ReactNode {
  const t = useText();
  return (
    <Dialog wide title={t('content')} onClose={onClose}>
      <div className="-m-1 flex min-h-0 flex-col gap-4 overflow-y-auto p-1">
        {[...groupBy(choices, ({ group }) => group)].map(([group, members]) => (
          <section key={group}>
            <h3 className="mb-1.5 text-lg text-soft">{group}</h3>
            <ul className="grid grid-cols-1 gap-2 sm:grid-cols-2 md:grid-cols-3">
              {members.map((choice) => (
                <li key={choice.id}>
                  <Row choice={choice} {...row} />
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
      <Button look="outline" className="shrink-0" onClick={onClose}>
        {t('cancel')}
      </Button>
    </Dialog>
  );
}
