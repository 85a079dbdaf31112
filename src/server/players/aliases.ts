import { randomInt } from 'node:crypto';
import { itemAt } from '#core/lists.ts';
import { searchKey } from '#core/search-key.ts';
import type { Database } from '../database/database.ts';

const QUALITIES =
  'Amber Bold Brave Bright Calm Clever Cosmic Curious Daring Eager Gentle Golden Happy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Polar Quick Royal Silver Sunny Swift Wise Witty'.split(
    ' ',
  );
const ANIMALS =
  'Badger Bison Crane Dolphin Eagle Falcon Finch Fox Gecko Heron Ibis Jaguar Koala Lemur Lynx Marten Narwhal Ocelot Orca Otter Owl Panda Penguin Puffin Raven Robin Salmon Tiger Turtle Zebra'.split(
    ' ',
  );

/** Such as "Brave Otter 27". */
export function madeUpAlias(): string {
  const pick = (words: string[]): string => itemAt(words, randomInt(words.length));
  return `${pick(QUALITIES)} ${pick(ANIMALS)} ${randomInt(10, 60)}`;
}

/** "Phúc" is found by typing "phuc", and "Đức" by "duc". */
export function aliasKeyOf(alias: string): string {
  return searchKey(alias).normalize('NFC');
}

export async function setAlias(db: Database, playerId: string, alias: string): Promise<void> {
  await db
    .updateTable('players')
    .set({ alias, aliasKey: aliasKeyOf(alias) })
    .where('id', '=', playerId)
    .execute();
}
