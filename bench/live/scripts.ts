import { contentOnDisk } from '#content/source.ts';
import { itemAt } from '#core/lists.ts';
import { builtInDecks } from '#games/built-in-decks.ts';
import { readThemes, setsIn } from '#games/oddyssey/themes.ts';
import type { View as OddysseyView } from '#games/oddyssey/types.ts';
import type { View as TowerDefenseView } from '#games/tower-defense/types.ts';
import type { Client } from './client.ts';

const ACCURACY = 0.9;

/** What a crowd plays, and how a player who knows the content chooses. */
export interface Script {
  game: string;
  subjectId: string;
  options: unknown;
  choose(client: Client): Promise<unknown>;
}

const mostly = (right: number): number => (Math.random() < ACCURACY ? right : (right + 1) % 4);

const { id, sets } = itemAt(readThemes(contentOnDisk()), 0).value;
const oddOnes = new Map(
  setsIn('en', sets).map(({ prompt, nearMisses }) => [prompt, nearMisses.map(({ text }) => text)]),
);

export const ODDYSSEY: Script = {
  game: 'oddyssey',
  subjectId: id,
  options: { mode: 'standard' },
  async choose({ view }) {
    const { serial, question } = view as OddysseyView;
    const odd = question.options.findIndex(({ text }) => oddOnes.get(question.prompt ?? '')?.includes(text as string));
    return { type: 'pick', serial, option: mostly(odd) };
  },
};

const deck = itemAt(builtInDecks(contentOnDisk()), 0);
const answers = new Map(deck.items.map(({ prompt, answer }) => [prompt, answer]));

export const TOWER_DEFENSE: Script = {
  game: 'tower-defense',
  subjectId: `deck/${deck.id}`,
  options: { level: 1, relaxed: false },
  async choose(client) {
    // The next question comes with time, so a phone asks for it.
    await client.ask({ type: 'tick', at: client.nowMs });
    const { question, field } = client.view as TowerDefenseView;
    const spot = field.towers.findIndex((tower) => !tower);
    if (spot !== -1 && field.gold >= 100) return { type: 'build', spot, kind: 'archer' };
    if (question.reveal) return undefined;
    return {
      type: 'answer',
      question: question.number,
      option: mostly(question.options.indexOf(answers.get(question.prompt) ?? '')),
    };
  },
};
