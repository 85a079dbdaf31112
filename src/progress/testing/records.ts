import fc from 'fast-check';
import { HOUR_MS, localDateAt } from '#core/calendar.ts';
import { hashContent } from '#core/hash.ts';
import { seedFrom } from '#core/random.ts';
import { RUN_FORMAT, RUN_FORMAT_VERSION } from '#core/run-record.ts';
import { playBot } from '#games/play-bot.ts';
import { gameById } from '#games/registry.ts';
import { DECK_OPTIONS, sampleDeck } from '#games/testing/decks.ts';
import { sumDeeds } from '../days.ts';
import { deedOfEntry, deedOfFact, deedOfRun } from '../deeds.ts';
import { progressOf } from '../progress.ts';

export const NOON = Date.parse('2026-12-01T12:00:00Z');

export const contentOn = (game, deck) => gameById(game).fromDeck(deck).content;

let made = 0;

/** A bot's run on a deck. Each has another seed, and the same ones every time the tests run. */
export function runOn(game, { deck = sampleDeck(), accuracy = 1, paceMs = 4000, ...fields } = {}) {
  const { startedAt = NOON, minutesAheadOfUtc = 0, options = DECK_OPTIONS[game] } = fields;
  const [content, seed] = [contentOn(game, deck), seedFrom(`progress/${made++}`)];
  const { run, outcome, actions } = playBot(gameById(game), { content, options, seed }, { accuracy, paceMs });
  return {
    format: RUN_FORMAT,
    version: RUN_FORMAT_VERSION,
    id: seed,
    game,
    rulesVersion: gameById(game).rules.rulesVersion,
    contentHash: hashContent(content),
    subject: content.subject,
    seed,
    options,
    startedAt,
    localDate: localDateAt(startedAt, minutesAheadOfUtc),
    minutesAheadOfUtc,
    clockMs: run.nowMs,
    outcome,
    actions,
    ...fields,
  };
}

export function reviewOf(item, atMs, fields = {}) {
  const review = { kind: 'review', id: `review-${made++}`, deckId: 'sample', itemId: `item-${item}`, atMs };
  return { ...review, direction: 'forward', rating: 3, minutesAheadOfUtc: 0, ...fields };
}

function deedOf(record) {
  if (record.format) return deedOfRun(record);
  return record.kind ? deedOfEntry(record) : deedOfFact(record);
}

/** Progress from nothing but these runs, entries of the review log and facts. */
export const recompute = (records) => progressOf(sumDeeds(records.map(deedOf)));

const anyMoment = fc.record({
  atMs: fc.integer({ min: 0, max: 5 * 24 }).map((hours) => NOON + hours * HOUR_MS),
  minutesAheadOfUtc: fc.constantFrom(-660, 0, 420, 840),
});

const anyRun = fc
  .record({
    game: fc.constantFrom('this-or-that', 'this-or-that', 'whenabouts', 'oddyssey', 'oddyssey', 'tower-defense'),
    accuracy: fc.constantFrom(0.3, 0.7, 1),
    language: fc.constantFrom('en', 'vi', 'ja'),
    moment: anyMoment,
  })
  .map(({ game, moment: { atMs, minutesAheadOfUtc }, ...fields }) => [
    runOn(game, { ...fields, paceMs: game === 'tower-defense' ? 20_000 : 4000, startedAt: atMs, minutesAheadOfUtc }),
  ]);

const anySitting = fc
  .tuple(
    anyMoment,
    fc.array(fc.tuple(fc.nat(23), fc.constantFrom(1, 3), fc.nat(30_000)), { minLength: 1 }),
    fc.boolean(),
  )
  .map(([{ atMs, minutesAheadOfUtc }, answers, isUndone]) => {
    const reviews = answers.map(([item, rating, ms]) => reviewOf(item, atMs + ms, { rating, minutesAheadOfUtc }));
    const undo = { kind: 'undo', id: `undo-${made++}`, deckId: 'sample', atMs, reviewId: reviews[0].id };
    return isUndone ? [...reviews, undo] : reviews;
  });

/** A few days of runs and study, and the same in the order of some sync, with a few of them sent twice. */
export const anyHistory = fc
  .array(fc.oneof(anyRun, anySitting), { minLength: 3, maxLength: 10 })
  .map((parts) => parts.flat())
  .chain((records) => {
    const sent = [...records, ...records.filter((_, index) => index % 4 === 0)];
    return fc.record({
      records: fc.constant(records),
      synced: fc.shuffledSubarray(sent, { minLength: sent.length }),
    });
  });
