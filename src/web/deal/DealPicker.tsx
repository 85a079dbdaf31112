import { Suspense, useCallback, useId, useMemo, useState, type ReactNode } from 'react';
import { ChevronsUpDown } from 'lucide-react';
import { itemAt } from '#core/lists.ts';
import type { GameTypes } from '#core/rules.ts';
import { subjectOfDeck } from '#decks/deck.ts';
import type { Fit } from '#decks/fit.ts';
import { FitNote } from '../decks/FitNote.tsx';
import { readDeckToPlay } from '../decks/library.ts';
import { useNamespace } from '../i18n/text.ts';
import { titleLanguage } from '../play/title-language.ts';
import { GAME_TILES, tileOf } from '../registry.ts';
import type { GameTile } from '../shell/game-tile.ts';
import { useRuns } from '../storage/runs.ts';
import { Choice } from '../ui/Choice.tsx';
import { Loading } from '../ui/Loading.tsx';
import { suggestedChoice, useChoices, type ContentChoice } from './choices.ts';
import { ContentDialog, Emblem } from './ContentDialog.tsx';
import type { ChosenDeal, GameSetup } from './setup.ts';
import { useText } from './text.ts';
import { useLoaded } from './use-loaded.ts';

interface Props {
  /** What is chosen at first. Whatever is missing or unknown gets a default. */
  preset?: { gameId?: string; subjectId?: string; deckId?: string; options?: Record<string, unknown> };
  /** Leaves out the player's own decks. */
  builtInOnly?: boolean;
  /** Offers them, but never chooses one unasked. */
  suggestsBuiltIn?: boolean;
  /** What follows the picker, such as its button. The deal is undefined while it loads, or if a deck does not fit. */
  children(deal: ChosenDeal | undefined): ReactNode;
}

function GameChoice({ value, onChange }: { value: GameTile; onChange(tile: GameTile): void }): ReactNode {
  const t = useText();
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-bold text-soft">{t('game')}</legend>
      <div className="grid grid-cols-4 gap-2">
        {GAME_TILES.map((tile) => (
          <label
            key={tile.id}
            className="panel relative flex flex-col overflow-hidden rounded-2xl border-2 text-center outline-focus has-checked:border-accent has-checked:bg-accent has-checked:text-on-accent has-focus-visible:outline-3 has-focus-visible:outline-offset-2 forced-colors:has-checked:underline"
          >
            <img
              src={tile.art}
              alt=""
              width={320}
              height={200}
              className="aspect-[5/4] w-full object-cover sm:aspect-[8/5]"
            />
            <span
              lang="en"
              className="grid grow place-items-center py-1.5 font-display text-[0.8rem] leading-none font-bold sm:text-lg"
            >
              {tile.name}
            </span>
            <input
              type="radio"
              name={name}
              checked={tile === value}
              onChange={() => onChange(tile)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

async function loadChoice(
  setup: GameSetup,
  choice: ContentChoice,
): Promise<{ content?: GameTypes['content']; fit?: Fit<unknown> }> {
  if ('load' in choice) return { content: await choice.load() };
  const deck = await readDeckToPlay(choice.deck, setup.rules.id);
  const fit = deck && setup.fromDeck(deck);
  return { content: fit?.content, fit };
}

interface RestProps extends Props {
  subjectId?: string;
  onSubject(id: string): void;
}

function ContentAndOptions({
  setup,
  choices,
  preset,
  suggestsBuiltIn,
  subjectId,
  onSubject,
  children,
}: RestProps & { setup: GameSetup; choices: ContentChoice[] }): ReactNode {
  const t = useText();
  const gameId = setup.rules.id;
  const inGame = useNamespace(gameId);
  const fields = setup.fields?.(inGame) ?? [];
  const [isOpen, setOpen] = useState(false);
  const [wanted, setWanted] = useState(preset?.options ?? {});
  const chosen = useMemo(
    () =>
      choices.find(({ id }) => id === subjectId) ??
      suggestedChoice(setup, suggestsBuiltIn ? choices.filter(({ emblem }) => emblem) : choices) ??
      itemAt(choices, 0),
    [setup, choices, subjectId, suggestsBuiltIn],
  );
  const load = useCallback(() => loadChoice(setup, chosen), [setup, chosen]);
  const { content, fit } = useLoaded(load) ?? {};
  const picks = fields.map((field) => ({
    ...field,
    picked: field.choices.find(({ value }) => value === wanted[field.name]) ?? itemAt(field.choices, 0),
  }));
  const options = Object.fromEntries(picks.map(({ name, picked }) => [name, picked.value]));
  return (
    <>
      <div className="flex flex-col gap-1.5">
        <p aria-hidden className="text-sm font-bold text-soft">
          {t('content')}
        </p>
        <button
          type="button"
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
          className="panel pressable flex items-center gap-3 rounded-2xl p-2 pr-3 text-left"
        >
          <span className="sr-only">{t('content')}:</span> <Emblem choice={chosen} />{' '}
          <span className="min-w-0 grow">
            <span
              lang={titleLanguage({ game: gameId, subject: chosen })}
              className="block font-display text-lg leading-tight font-bold"
            >
              {chosen.title}
            </span>{' '}
            <span className="block text-sm text-soft">{chosen.group}</span>
          </span>
          <ChevronsUpDown className="shrink-0 text-accent-ink" />
        </button>
        {fit && <FitNote fit={fit} />}
      </div>
      {isOpen && (
        <ContentDialog
          gameId={gameId}
          choices={choices}
          chosen={chosen}
          onClose={() => setOpen(false)}
          onChoose={({ id }) => {
            onSubject(id);
            setOpen(false);
          }}
        />
      )}
      {picks.map(({ name, label, choices: values, picked }) => (
        <Choice
          key={name}
          label={label}
          value={picked.value}
          options={values}
          hint={picked.hint}
          onChange={(value) => setWanted({ ...wanted, [name]: value })}
        />
      ))}
      {children(content && { gameId, content, options: { ...setup.fixedOptions?.(content), ...options } })}
    </>
  );
}

function OfGame({ tile, builtInOnly = false, ...rest }: RestProps & { tile: GameTile }): ReactNode {
  const loaded = useChoices(tile, builtInOnly);
  return loaded ? <ContentAndOptions {...loaded} {...rest} /> : <Loading />;
}

/** Chooses a game, what it is played on, and its options. It starts with a deal that can be played as it is. */
export function DealPicker(props: Props): ReactNode {
  const { gameId, deckId, subjectId: presetId } = props.preset ?? {};
  const [tile, setTile] = useState(() => tileOf(gameId ?? useRuns.getState()[0]?.game ?? '') ?? itemAt(GAME_TILES, 0));
  // Kept across games, so that a chosen deck stays chosen.
  const [subjectId, setSubjectId] = useState(deckId ? subjectOfDeck({ id: deckId, title: '' }).id : presetId);
  return (
    <>
      <GameChoice value={tile} onChange={setTile} />
      <Suspense key={tile.id} fallback={<Loading />}>
        <OfGame tile={tile} subjectId={subjectId} onSubject={setSubjectId} {...props} />
      </Suspense>
    </>
  );
}
