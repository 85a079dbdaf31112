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

/** 32-bit integer steps, which every engine computes alike. A class, since a server resumes one for every answer. */
class Sfc32 implements Random {
  #a: number;
  #b: number;
  #c: number;
  #counter: number;

  constructor(state: RandomState) {
    this.#a = state[0];
    this.#b = state[1];
    this.#c = state[2];
    this.#counter = state[3];
  }

  fraction(): number {
    const b = this.#b;
    const c = this.#c;
    const output = (((this.#a + b) | 0) + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = b ^ (b >>> 9);
    this.#b = (c + (c << 3)) | 0;
    this.#c = (((c << 21) | (c >>> 11)) + output) | 0;
    return (output >>> 0) / TWO_TO_THE_32;
  }

  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  between(lowest: number, highest: number): number {
    return lowest + this.below(highest - lowest + 1);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(list: readonly Item[]): Item {
    return itemAt(list, this.below(list.length));
  }

  shuffle<Item>(list: readonly Item[]): Item[] {
    const shuffled = [...list];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const moved = itemAt(shuffled, last);
      shuffled[last] = itemAt(shuffled, other);
      shuffled[other] = moved;
    }
    return shuffled;
  }

  save(): RandomState {
    return [this.#a, this.#b, this.#c, this.#counter];
  }
}

export function resumeRandom(state: RandomState): Random {
  return new Sfc32(state);
}
