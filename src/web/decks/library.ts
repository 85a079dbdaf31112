import { use, useMemo } from 'react';
import type { Deck } from '#decks/deck.ts';
import { HAND_SIZE } from '#decks/hand.ts';
import type { BuiltInDeckEntry } from '#games/built-in-decks.ts';
import { useLanguage } from '../i18n/text.ts';
import { fetchContent, useContent, useEdition } from '../shell/content.ts';
import { readStoredDeck } from '../storage/deck-records.ts';
import { refreshOwnDecks, unsavedDeck, useOwnDecks } from '../storage/decks.ts';
import { recoverEdits } from './editor/journal.ts';
import type { DeckSource } from './worker/deck-jobs.ts';

/** Reading more in one piece would hold up the page. */
const MOST_READ_AT_ONCE = 5000;

export interface DeckEntry {
  id: string;
  /** In the interface's language, for a built-in deck. */
  title: string;
  count: number;
  /** Only built-in decks have one. */
  icon?: string;
  /** Only the player's own decks have one. */
  updatedAt?: number;
}

let firstLoad: Promise<void> | undefined;

export function loadOwnDecks(): Promise<void> {
  return (firstLoad ??= recoverEdits().then(refreshOwnDecks));
}

async function readOwnDeck(id: string): Promise<Deck | undefined> {
  const count = useOwnDecks.getState().find((header) => header.id === id)?.count ?? 0;
  const found =
    unsavedDeck(id) ??
    (count > MOST_READ_AT_ONCE ? (await import('./worker/client.ts')).readInSlices(id) : readStoredDeck(id));
  return (await found)?.deck;
}

/** The player's own decks, then the built-in ones. Suspends while they load. */
export function useDeckList(): DeckEntry[] {
  const language = useLanguage();
  const own = useOwnDecks();
  const loading = loadOwnDecks();
  const builtIn = useContent<BuiltInDeckEntry[]>('content/decks/index.json');
  use(loading);
  return useMemo(
    () => [...own, ...builtIn.map(({ titles, ...entry }) => ({ ...entry, title: titles[language] }))],
    [own, builtIn, language],
  );
}

/** The latest version read of each deck, since Suspense needs the same promise on every render. */
const reads = new Map<string, { version: string; deck: Promise<Deck | undefined> }>();

export async function readBuiltIn({ id, title }: Pick<DeckEntry, 'id' | 'title'>): Promise<Deck> {
  return { ...(await fetchContent<Deck>(`content/decks/${id}.json`)), title };
}

/** Where the worker finds a deck. */
export async function sourceOf(entry: Pick<DeckEntry, 'id' | 'title' | 'updatedAt'>): Promise<DeckSource> {
  return entry.updatedAt === undefined ? { deck: await readBuiltIn(entry) } : (unsavedDeck(entry.id) ?? entry.id);
}

function once(key: string, entry: DeckEntry, read: () => Promise<Deck | undefined>): Promise<Deck | undefined> {
  const version = `${entry.updatedAt ?? useEdition.getState()[`content/decks/${entry.id}.json`]}/${entry.title}`;
  const known = reads.get(key);
  if (known?.version === version) return known.deck;
  const deck = read();
  reads.set(key, { version, deck });
  return deck;
}

export function readDeck(entry: DeckEntry): Promise<Deck | undefined> {
  return once(entry.id, entry, () => (entry.updatedAt === undefined ? readBuiltIn(entry) : readOwnDeck(entry.id)));
}

function readHand(entry: DeckEntry, gameId: string): Promise<Deck | undefined> {
  return once(`${entry.id}/${gameId}`, entry, async () =>
    (await import('./worker/client.ts')).runJob('handFor', { source: await sourceOf(entry), gameId }),
  );
}

export function readDeckToPlay(entry: DeckEntry, gameId: string): Promise<Deck | undefined> {
  return entry.count > HAND_SIZE ? readHand(entry, gameId) : readDeck(entry);
}

/** A whole deck, own or built in, or undefined if there is none with this id. Suspends while it loads. */
export function useDeck(id: string): Deck | undefined {
  const entry = useDeckList().find((deck) => deck.id === id);
  return entry && use(readDeck(entry));
}

/** Like `useDeck`, but of a large deck a game gets a hand, which is drawn anew on each visit. */
export function useDeckToPlay(id: string, gameId: string): Deck | undefined {
  const entry = useDeckList().find((deck) => deck.id === id);
  return entry && use(readDeckToPlay(entry, gameId));
}
