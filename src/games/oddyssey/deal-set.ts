import { itemAt } from '#core/lists.ts';
import type { Random } from '#core/random.ts';
import { sameTextKey } from '#decks/rich-text.ts';
import { OPTION_COUNT } from './numbers.ts';
import { DIFFICULTIES, type Dealer, type Difficulty, type Question, type QuestionSet } from './types.ts';

const MEMBERS_SHOWN = OPTION_COUNT - 1;

/** An option, and a number that it shares with every equal text in the theme. */
interface Numbered {
  option: { text: string };
  key: number;
  why: string;
}

interface NumberedSet {
  level: number;
  members: Numbered[];
  nearMisses: Numbered[];
}

const numberedThemes = new WeakMap<readonly QuestionSet[], NumberedSet[]>();

/** Worked out once for a theme, since a server deals from it thousands of times a second. */
function numberedSets(sets: readonly QuestionSet[]): NumberedSet[] {
  const known = numberedThemes.get(sets);
  if (known) return known;
  const keys = new Map<string, number>();
  const numbered = (text: string, why = ''): Numbered => {
    const key = keys.get(sameTextKey(text)) ?? keys.size;
    keys.set(sameTextKey(text), key);
    return { option: { text }, key, why };
  };
  const all = sets.map(({ difficulty, members, nearMisses }) => ({
    level: DIFFICULTIES.indexOf(difficulty),
    members: members.map((text) => numbered(text)),
    nearMisses: nearMisses.map(({ text, why }) => numbered(text, why)),
  }));
  numberedThemes.set(sets, all);
  return all;
}

function countUnseen(options: readonly Numbered[], texts: readonly number[]): number {
  let count = 0;
  for (const { key } of options) if (!texts.includes(key)) count++;
  return count;
}

/** The place in the queue of the set to deal: a fresh one as near the difficulty as there is, else the stalest. */
function choosePlace(sets: readonly NumberedSet[], { queue, fresh, texts }: Dealer, wanted: Difficulty): number {
  const wantedLevel = DIFFICULTIES.indexOf(wanted);
  let nearest: number | undefined;
  for (let distance = 0; distance < DIFFICULTIES.length; distance++) {
    for (let place = 0; place < fresh; place++) {
      const { level, members, nearMisses } = itemAt(sets, itemAt(queue, place));
      if (Math.abs(level - wantedLevel) !== distance) continue;
      if (countUnseen(members, texts) >= MEMBERS_SHOWN && countUnseen(nearMisses, texts) > 0) return place;
      nearest ??= place;
    }
  }
  return nearest ?? 0;
}

function stalestFirst(options: readonly Numbered[], texts: readonly number[], random: Random): Numbered[] {
  const shuffled = random.shuffle(options);
  if (countUnseen(options, texts) === options.length) return shuffled;
  return shuffled.toSorted((a, b) => texts.indexOf(a.key) - texts.indexOf(b.key));
}

export function dealSet(
  sets: readonly QuestionSet[],
  dealer: Dealer,
  wanted: Difficulty,
  random: Random,
): { question: Question; dealer: Dealer } {
  const numbered = numberedSets(sets);
  const place = choosePlace(numbered, dealer, wanted);
  const index = itemAt(dealer.queue, place);
  const { id, prompt, difficulty, byModel } = itemAt(sets, index);
  const { members, nearMisses } = itemAt(numbered, index);

  const { texts } = dealer;
  const belonging = stalestFirst(members, texts, random).slice(0, MEMBERS_SHOWN);
  const nearMiss = itemAt(stalestFirst(nearMisses, texts, random), 0);
  const odd = random.below(OPTION_COUNT);
  const shown = random.shuffle(belonging).toSpliced(odd, 0, nearMiss);
  const keys = shown.map(({ key }) => key);
  const question: Question = {
    id,
    prompt,
    difficulty,
    options: shown.map(({ option }) => option),
    odd,
    why: nearMiss.why,
  };
  if (byModel) question.byModel = byModel;
  // The list keeps its length, and so takes no more memory than it needs.
  const queue = dealer.queue.slice();
  for (let later = place + 1; later < queue.length; later++) queue[later - 1] = itemAt(queue, later);
  queue[queue.length - 1] = index;
  const earlier = countUnseen(shown, texts) < shown.length ? texts.filter((key) => !keys.includes(key)) : texts;
  return {
    question,
    dealer: { random: random.save(), queue, fresh: Math.max(0, dealer.fresh - 1), texts: earlier.concat(keys) },
  };
}
