import type { Deck } from '#decks/deck.ts';
import type { DeckContent } from '#decks/fit.ts';
import type { Services } from '../feature.ts';
import { contentOf } from '../live/content.ts';
import type { Seat } from '../live/room.ts';
import { lessonOf } from './deals.ts';
import { attemptsIn, type Round } from './results.ts';

/** The cards that a pupil missed in a round on a deck. It lists what their verdicts showed, so it gives no other key. */
export async function missedDeck(services: Services, seat: Seat, { round, deal }: Round): Promise<Deck | undefined> {
  const content = await contentOf(services, deal);
  const { deck } = content as Partial<DeckContent>;
  if (!deck) return undefined;
  const attempts = (await attemptsIn(services.db, seat.roomId, { seatId: seat.id })).filter(
    (attempt) => attempt.round === round,
  );
  const missed = new Set(attempts.flatMap(({ misses }) => misses.map(({ id }) => id)));
  const keys = new Map(
    lessonOf(deal)
      .questions(content)
      .map(({ id, answer }) => [id, answer]),
  );
  const items = deck.items
    .filter(({ id }) => missed.has(id))
    .map(({ id, prompt, answer, explanation }) => {
      const key = keys.get(id);
      return { id, prompt, answer, explanation, date: key && 'date' in key ? key.date : undefined };
    });
  const { id, title, promptLanguage, answerLanguage } = deck;
  return items.length > 0 ? { id, title, promptLanguage, answerLanguage, items } : undefined;
}
