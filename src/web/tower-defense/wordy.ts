import { useState } from 'react';
import { plainText, type RichText } from '#decks/rich-text.ts';

/** In Latin letters. A wider answer would be too small to read on a short phone. */
const WIDE_ANSWER = 100;
const DOUBLE_WIDTH = /[\u2e80-\uffef]/g;

const isWide = (answer: RichText): boolean => plainText(answer).replace(DOUBLE_WIDTH, '  ').length > WIDE_ANSWER;

/** True from a run's first wide answer on, so that the field makes room at most once. */
export function useIsWordy(answers: readonly RichText[]): boolean {
  const [isWordy, setWordy] = useState(false);
  if (!isWordy && answers.some(isWide)) setWordy(true);
  return isWordy;
}
