import { itemAt, range } from '#core/lists.ts';

const QUALITIES =
  'Amber Bold Brave Bright Calm Clever Cosmic Curious Daring Eager Gentle Golden Happy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Polar Quick Royal Silver Sunny Swift Wise Witty'.split(
    ' ',
  );
const ANIMALS =
  'Badger Bison Crane Dolphin Eagle Falcon Finch Fox Gecko Heron Ibis Jaguar Koala Lemur Lynx Marten Narwhal Ocelot Orca Otter Owl Panda Penguin Puffin Raven Robin Salmon Tiger Turtle Zebra'.split(
    ' ',
  );

const NUMBERS = range(50).map((index) => String(10 + index));
const PARTS = [QUALITIES, ANIMALS, NUMBERS];

/** Such as "Brave Otter 27". `below` gives a random whole number under its argument. */
export function aliasBy(below: (count: number) => number): string {
  return PARTS.map((words) => itemAt(words, below(words.length))).join(' ');
}

export function isMadeUp(alias: string): boolean {
  const words = alias.split(' ');
  return words.length === PARTS.length && words.every((word, index) => PARTS[index]?.includes(word));
}
