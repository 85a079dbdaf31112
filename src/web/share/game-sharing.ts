import type { LocalDate } from '#core/calendar.ts';
import type { GameTypes, Subject } from '#core/rules.ts';
import type { FinishedRun, RunFile, RunHeader } from '#core/run-record.ts';
import type { Translate } from '../i18n/text.ts';

export type Figure = [label: string, value: string | number];

/** A game's part of a share card. It must give away no question and no answer. */
export interface CardLook {
  /** Two dark colours, for the top and the bottom, and a bright one. */
  colours: [top: string, bottom: string, accent: string];
  isSerif?: boolean;
  /** Which deal it was, where the title does not say. */
  date?: LocalDate;
  /** In place of the most right answers in a row. */
  streak?: Figure;
  figures: Figure[];
  /** A colour and a fill from 0 to 1 for each answer, in place of right and wrong. */
  marks?: { colour: string; share: number }[];
}

/** Where everyone has one try at a subject, a link must lead to that try and deal no other. */
export type OwnTry = { run: RunHeader } | { path: string } | { opensOn: LocalDate };

/** What `sharing.ts` in a game's folder exports. `runs` are the player's runs of that game, and `t` gives its texts. */
export interface GameSharing<T extends GameTypes = GameTypes> {
  card(run: RunFile<T> & FinishedRun<T>, runs: readonly RunHeader<T>[], t: Translate): CardLook;
  ownTry?(subject: Subject, runs: readonly RunHeader<T>[], today: LocalDate): OwnTry | undefined;
}

const PLAIN: GameSharing = { card: () => ({ colours: ['#242136', '#14121f', '#ff8c42'], figures: [] }) };

const files = import.meta.glob<GameSharing>('../*/sharing.ts', { import: 'sharing' });
const loading = new Map<string, Promise<GameSharing>>();

/** The same game gives the same promise, as Suspense needs. */
export function sharingOf(game: string): Promise<GameSharing> {
  const promise = loading.get(game) ?? files[`../${game}/sharing.ts`]?.() ?? Promise.resolve(PLAIN);
  loading.set(game, promise);
  return promise;
}
