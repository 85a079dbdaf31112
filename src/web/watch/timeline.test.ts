import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playBot } from '#games/play-bot.ts';
import { gameById } from '#games/registry.ts';
import { DECK_OPTIONS, sampleDeck } from '#games/testing/decks.ts';
import { comingMove, playOn, seek, timelineOf } from './timeline.ts';

function dealOf(id) {
  const game = gameById(id);
  return {
    game,
    deal: { content: game.fromDeck(sampleDeck()).content, options: DECK_OPTIONS[id], seed: 'ab'.repeat(16) },
  };
}

function botFile(id) {
  const { game, deal } = dealOf(id);
  const { run, outcome, actions } = playBot(game, deal, { accuracy: 0.6, paceMs: 3000 });
  return { rules: game.rules, file: { ...deal, actions, outcome, clockMs: run.nowMs } };
}

describe.for(Object.keys(DECK_OPTIONS))('%s', (id) => {
  const { rules, file } = botFile(id);
  const timeline = timelineOf(rules, file, id !== 'whenabouts').value;

  test('playing on in any steps shows what seeking shows, tells the same events, and ends on the outcome', () => {
    const { events: everyEvent } = playOn(timeline, seek(timeline, 0), timeline.lengthMs);
    expect(everyEvent.length).toBeGreaterThanOrEqual(5);
    const stops = fc.array(
      fc.nat(timeline.lengthMs * 4).map((quarters) => quarters / 4),
      { maxLength: 6 },
    );
    const agrees = fc.property(stops, (times) => {
      let place = seek(timeline, 0);
      const told = [];
      for (const ms of [...times.toSorted((a, b) => a - b), timeline.lengthMs]) {
        place = playOn(timeline, place, ms);
        told.push(...place.events);
        expect(rules.view(place.run.state)).toEqual(rules.view(seek(timeline, ms).run.state));
      }
      expect(told).toEqual(everyEvent);
      expect(place.run.outcome).toEqual(file.outcome);
    });
    fc.assert(agrees, { seed: 4217, numRuns: 8 });
  });
});

test('pauses and outages are left out', () => {
  const { game, deal } = dealOf('oddyssey');
  const actions = [
    { at: 2000, action: { type: 'pause' } },
    { at: 50_000, action: { type: 'resume' } },
    { at: 51_000, action: { type: 'outage', forMs: 9000 } },
    { at: 64_000, action: { type: 'end' } },
  ];
  const timeline = timelineOf(game.rules, { ...deal, actions, clockMs: 64_000 }, true).value;
  expect(timeline.lengthMs).toBe(7000);
  expect(game.rules.view(seek(timeline, 5000).run.state).clock.leftMs).toBe(55_000);
});

test('a game without a clock shows each guess for 2.5 s and each answer for 3.5 s', () => {
  const { rules, file } = botFile('whenabouts');
  const timeline = timelineOf(rules, file, false).value;
  expect(timeline.lengthMs).toBe(26_500);
  const cardsComing = [0, 2499, 2500, 5999, 6000].map((ms) => comingMove(timeline, seek(timeline, ms))?.card);
  expect(cardsComing).toEqual([0, 0, undefined, undefined, 1]);
});

test('a log that the rules refuse, or that stops short, is damaged', () => {
  const { rules, file } = botFile('whenabouts');
  for (const actions of [file.actions.slice(1), file.actions.slice(0, -1)])
    expect(timelineOf(rules, { ...file, actions }, false).code).toBe('damaged');
});
