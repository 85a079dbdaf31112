import { hashText } from './hash.ts';
import { itemAt } from './lists.ts';

/** 128 bits as 32 hexadecimal digits. */
export type Seed = string;
export type RandomState = readonly [number, number, number, number];

export interface Random {
  /** From 0 up to, not including, 1. */
  fraction(): number;
  /** A whole number from 0 up to, not including, the limit. */
  below(limit: number): number;
  /** A whole number, both ends included. */
  between(lowest: number, highest: number): number;
  chance(probability: number): boolean;
  pick<Item>(list: readonly Item[]): Item;
  shuffle<Item>(list: readonly Item[]): Item[];
  /** Where the stream stands, to keep in a game's state. */
  save(): RandomState;
}

const SEED_DIGITS = 32;
const TWO_TO_THE_32 = 4_294_967_296;

/** A one-way seed from any text. Derive a public seed from a secret one with `seedFrom(`${seed}/purpose`)`. */
export function seedFrom(text: string): Seed {
  return hashText(text).slice(0, SEED_DIGITS);
}

/** Starts the stream of a seed that serves one purpose. Streams with different purposes are independent. */
export function randomFrom(seed: Seed, purpose: string): Random {
  const digits = seedFrom(`${seed}/${purpose}`);
  const word = (index: number): number => Number.parseInt(digits.slice(index * 8, index * 8 + 8), 16) | 0;
  return resumeRandom([word(0), word(1), word(2), word(3)]);
}

/** The generator is sfc32: 32-bit integer steps, which every engine computes alike. */
export function resumeRandom(state: RandomState): Random {
  let [a, b, c, counter] = state;
  const fraction = (): number => {
    const output = (((a + b) | 0) + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return (output >>> 0) / TWO_TO_THE_32;
  };
  const below = (limit: number): number => Math.floor(fraction() * limit);
  return {
    fraction,
    below,
    between: (lowest, highest) => lowest + below(highest - lowest + 1),
    chance: (probability) => fraction() < probability,
    pick: (list) => itemAt(list, below(list.length)),
    shuffle: (list) => {
      const shuffled = [...list];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = below(last + 1);
        const moved = itemAt(shuffled, last);
        shuffled[last] = itemAt(shuffled, other);
        shuffled[other] = moved;
      }
      return shuffled;
    },
    save: () => [a, b, c, counter],
  };
}
