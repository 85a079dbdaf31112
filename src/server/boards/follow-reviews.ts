import { lineSchema } from '#api/values.ts';
import { utcDayAt } from '#core/calendar.ts';
import { groupBy, itemAt } from '#core/lists.ts';
import { subjectOfDeck } from '#decks/deck.ts';
import { studyDayAt } from '#study/day.ts';
import type { LogEntry, Review } from '#study/review-log.ts';
import type { Trx } from '../database/database.ts';
import { changeCards, type Answer } from './cards.ts';
import { isInFuture } from './keys.ts';
import { countReviews, recountStreak } from './streaks.ts';

const AGAIN = 1;
/** No review with any other id can have been stored. */
const reviewIdSchema = lineSchema(200);

const isReview = (entry: LogEntry): entry is Review => entry.kind === 'review';

/** Notes the undos among these entries, and gives the earlier reviews that they take back. */
async function takeBack(trx: Trx, playerId: string, entries: readonly LogEntry[]): Promise<Review[]> {
  const undos = entries
    .flatMap((entry) => (entry.kind === 'undo' ? { playerId, reviewId: entry.reviewId } : []))
    .filter(({ reviewId }) => reviewIdSchema.safeParse(reviewId).success);
  if (undos.length === 0) return [];
  const noted = await trx
    .insertInto('undoneReviews')
    .values(undos)
    .onConflict((conflict) => conflict.doNothing())
    .returning('reviewId')
    .execute();
  const earlierIds = noted.map(({ reviewId }) => reviewId).filter((id) => !entries.some((entry) => entry.id === id));
  if (earlierIds.length === 0) return [];
  const stored = await trx
    .selectFrom('documents')
    .select('body')
    .where((where) => where.and({ playerId, kind: 'review' }))
    .where('key', 'in', earlierIds)
    .execute();
  return stored.map(({ body }) => JSON.parse(body) as LogEntry).filter(isReview);
}

/** An undo may have come before its review. */
async function notUndone(trx: Trx, playerId: string, reviews: Review[]): Promise<Review[]> {
  if (reviews.length === 0) return [];
  const ids = reviews.map(({ id }) => id);
  const undone = await trx
    .selectFrom('undoneReviews')
    .select('reviewId')
    .where('playerId', '=', playerId)
    .where('reviewId', 'in', ids)
    .execute();
  return reviews.filter(({ id }) => !undone.some(({ reviewId }) => reviewId === id));
}

/** Brings new entries of the review log to the weekly board and the streak. Imported history counts for neither. */
export async function followReviews(
  trx: Trx,
  playerId: string,
  entries: readonly LogEntry[],
  nowMs: number,
): Promise<void> {
  const undone = await takeBack(trx, playerId, entries);
  const undoneIds = new Set(undone.map(({ id }) => id));
  const changed = [...undone, ...(await notUndone(trx, playerId, entries.filter(isReview)))];
  if (changed.length === 0) return;

  for (const [day, reviews] of groupBy(changed, (review) => studyDayAt(review.atMs, review.minutesAheadOfUtc))) {
    const change = reviews.reduce((total, { id }) => total + (undoneIds.has(id) ? -1 : 1), 0);
    await countReviews(trx, playerId, day, change);
  }
  await recountStreak(trx, playerId, nowMs);

  const right = changed.filter(({ rating, atMs }) => rating !== AGAIN && !isInFuture(atMs, nowMs));
  for (const reviews of groupBy(right, ({ atMs, deckId }) => `${utcDayAt(atMs)} ${deckId}`).values()) {
    const { deckId, atMs } = itemAt(reviews, 0);
    const subjectId = subjectOfDeck({ id: deckId, title: '' }).id;
    const added = reviews.map((review): Answer => [review.itemId, Math.floor(review.atMs), review.id]);
    await changeCards(trx, playerId, { subjectId, day: utcDayAt(atMs), added, undoneIds }, nowMs);
  }
}
