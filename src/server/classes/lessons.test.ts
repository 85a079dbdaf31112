import { expect, test, vi } from 'vitest';
import { DAY_MS } from '#core/calendar.ts';
import { range } from '#core/lists.ts';
import { checkRunFile } from '#games/check-run.ts';
import { GAMES } from '#games/registry.ts';
import { sampleDeck } from '#games/testing/decks.ts';
import { randomId } from '../ids.ts';
import { COUNTDOWN_MS } from '../live/room.ts';
import { readRoom } from '../live/rooms.ts';
import { enter } from '../live/testing/rooms.ts';
import { everyRow } from '../testing/rows.ts';
import { testServer } from '../testing/server.ts';
import { dealOn, testClass } from './testing/classes.ts';

const server = await testServer();
const url = await server.listen();
const numberIn = (text) => text.split(' ')[1];

async function begin(pupil) {
  const client = await enter(url, pupil.token);
  await client.ask({ type: 'start' });
  server.clock.now += COUNTDOWN_MS;
  const startedAt = server.clock.now;
  /** Acts two seconds later. */
  client.play = (action) => client.act(action, (server.clock.now += 2000) - startedAt);
  client.wait = (ms) => client.ask({ type: 'tick', at: (server.clock.now += ms) - startedAt });
  return client;
}

/** Plays This or That, wrongly on the prompts with these numbers. Gives the faces it saw. */
async function swipeAll(pupil, wrongOn) {
  const client = await begin(pupil);
  const faces = [];
  for (const card of range(10)) {
    const [{ face }] = client.run.view.stack;
    const keeps = (numberIn(face.prompt) === numberIn(face.answer)) !== wrongOn.includes(Number(numberIn(face.prompt)));
    faces.push(face);
    await client.play({ type: 'swipe', card, choice: keeps ? 'keep' : 'dump' });
  }
  client.socket.close();
  return faces;
}

/** How many of the pupil's runs become the player's own. */
const collect = async (player, { token }, minutesAheadOfUtc = 0) =>
  (await player.call('POST /api/classes/pupil/runs', { body: { tokens: [token], minutesAheadOfUtc } })).body.added;

const reaches = ({ id }, phase) =>
  vi.waitFor(
    async () => {
      await server.sweeps.runAll('every minute');
      expect((await readRoom(server.db, id)).phase).toBe(phase);
    },
    { timeout: 20_000 },
  );

test('the report counts by pupil and by question, round by round, until it is deleted', async () => {
  const deck = sampleDeck(10);
  deck.items[3].explanation = 'Because.';
  const made = await testClass(server, { deck });
  const [mai, bo, eve] = [await made.join('Mai'), await made.join('Bo'), await made.join('Eve')];
  await made.host('change', { play: 'start' });
  const startedAt = server.clock.now;
  await swipeAll(eve, range(10));
  // Mai plays in the same seconds, since a round waits only 30 of them for Bo to begin.
  server.clock.now = startedAt;
  await made.host('seat', { seat: 3, status: 'removed' });
  const shown = (await swipeAll(mai, [3, 7])).find(({ prompt }) => prompt === 'prompt 3').answer;
  const given = shown === 'answer 3' ? { term: 'dumpedMatch' } : { text: shown };
  expect((await mai.ask('deck', { round: 1 })).status).toBe(403);
  await swipeAll(bo, [3]);
  await reaches(made, 'results');

  const { pupils, questions } = (await made.host('report')).body;
  expect(pupils).toMatchObject([
    { name: 'Bo', result: { place: 1, right: 9, answered: 10, accuracy: 0.9, paceMs: 2000, missed: ['item-3'] } },
    { name: 'Mai', result: { place: 2, right: 8, accuracy: 0.8 } },
  ]);
  expect(questions.slice(0, 3).map(({ question, asked, right }) => [question.id, asked, right])).toEqual([
    ['item-3', 2, 0],
    ['item-7', 2, 1],
    ['item-0', 2, 2],
  ]);
  expect(questions[0].wrong.map((wrong) => wrong.given)).toContainEqual(given);
  expect((await mai.ask('results')).body.rounds[0].missed).toContainEqual({
    question: { id: 'item-3', prompt: 'prompt 3', answer: { text: 'answer 3' }, explanation: 'Because.' },
    given,
  });
  expect((await mai.ask('deck', { round: 1 })).body.deck).toEqual(deck);
  await made.host('change', { deckIsKept: false });
  expect((await mai.ask('deck', { round: 1 })).status).toBe(403);

  await made.host('round', { deal: await dealOn(made.owner, 'oddyssey') });
  await made.host('change', { play: 'start' });
  expect((await made.host('report')).body).toMatchObject({ shown: { round: 2, game: 'oddyssey' }, questions: [] });
  expect((await made.host('report', { round: 1 })).body.pupils).toEqual(pupils);
  expect((await made.host('round')).body.code).toBe('still_playing');
  await made.host('delete');
  expect((await everyRow(server.db, {})).filter((row) => row.includes(made.id))).toEqual([]);
});

test('all pupils get the same ten cards of a larger deck, and the next round gets ten others', async () => {
  const deck = sampleDeck(20);
  const made = await testClass(server, { deck });
  const [mai, bo] = [await made.join('Mai'), await made.join('Bo')];
  async function playRound() {
    await made.host('change', { play: 'start' });
    const prompts = [];
    for (const pupil of [mai, bo]) prompts.push((await swipeAll(pupil, [])).map(({ prompt }) => prompt).toSorted());
    expect(prompts[0]).toEqual(prompts[1]);
    await reaches(made, 'results');
    return prompts[0];
  }
  const first = await playRound();
  expect((await mai.ask('deck', { round: 1 })).body.deck).toEqual(deck);
  await made.host('round');
  expect(new Set([...first, ...(await playRound())]).size).toBe(20);
});

/** The cards of a run in which every one is kept, in the order dealt. */
async function cardsDealt(pupil) {
  const client = await begin(pupil);
  const cards = [];
  for (const card of range(10)) {
    const [{ face }] = client.run.view.stack;
    cards.push(face.name ? `${face.name}: ${face.description}` : `${face.prompt}: ${face.answer}`);
    await client.play({ type: 'swipe', card, choice: 'keep' });
  }
  client.socket.close();
  return cards;
}

async function expectSameCards(one, other) {
  const [first, second] = [await cardsDealt(one), await cardsDealt(other)];
  expect(second.toSorted()).toEqual(first.toSorted());
  expect(second).not.toEqual(first);
  return first;
}

test.for(['class', 'homework'])(
  'in a %s on a built-in level all get the same cards in their own order',
  async (kind) => {
    const { hash } = server.catalogue.entries().find(({ subject }) => subject.id === 'electrical/1');
    const deal = { game: 'this-or-that', contentHash: hash, options: {} };
    const made = await testClass(server, { deal, plan: { kind, dueAt: server.now() + DAY_MS, attempts: 1 } });
    const [mai, bo, player] = [await made.join('Mai'), await made.join('Bo'), await server.guest()];
    await made.host('change', { play: 'start' });
    await expectSameCards(mai, bo);
    await collect(player, mai);
    const [{ record }] = (await player.call('GET /api/changes')).body.runs;
    const content = await server.catalogue.read(deal.game, hash);
    expect(checkRunFile({ ...record, content }).ok).toBe(true);
  },
);

test("each attempt at homework deals all pupils the same cards, and the next goes on to the deck's others", async () => {
  const plan = { kind: 'homework', dueAt: server.now() + DAY_MS, attempts: 2 };
  const made = await testClass(server, { deck: sampleDeck(20), plan });
  const [mai, bo] = [await made.join('Mai'), await made.join('Bo')];
  const cards = [...(await expectSameCards(mai, bo)), ...(await expectSameCards(mai, bo))];
  expect(new Set(cards.map((card) => card.split(':')[0])).size).toBe(20);
  expect((await made.host('report')).body.questions.map(({ asked }) => asked)).toEqual(range(20).map(() => 2));
});

test('homework fills in, counts the best attempt, gives the deck once it closes, and expires', async () => {
  const plan = { kind: 'homework', dueAt: server.now() + DAY_MS, attempts: 2 };
  const made = await testClass(server, { deck: sampleDeck(10), plan });
  const mai = await made.join('Mai');
  await swipeAll(mai, [1]);
  await swipeAll(mai, [2, 3, 4]);
  expect(await (await enter(url, mai.token)).ask({ type: 'start' })).toMatchObject({ code: 'no_attempts_left' });
  expect((await made.host('report')).body).toMatchObject({
    shown: { isOpen: true },
    pupils: [{ result: { attempts: 2, right: 9, answered: 20, accuracy: 0.8 } }],
  });
  expect((await mai.ask('results')).body.rounds).toMatchObject([{ deck: 'later' }]);
  expect((await made.host('change', { dueAt: server.now() - 1 })).body.code).toBe('bad_date');
  server.clock.now = plan.dueAt;
  await reaches(made, 'results');
  expect((await mai.ask('deck', { round: 1 })).status).toBe(200);
  server.clock.now += 90 * DAY_MS + 1;
  await server.sweeps.runAll('hourly');
  expect((await made.host('report')).status).toBe(404);
});

test('closed homework reopens with its report and the attempts that are left, and closes again', async () => {
  const plan = { kind: 'homework', dueAt: server.now() + DAY_MS, attempts: 1 };
  const made = await testClass(server, { deck: sampleDeck(10), plan });
  const [mai, bo] = [await made.join('Mai'), await made.join('Bo')];
  await swipeAll(mai, [1]);
  await made.host('change', { play: 'end' });
  await reaches(made, 'results');
  expect((await made.host('change', { dueAt: plan.dueAt })).status).toBe(200);
  expect((await bo.ask('deck', { round: 1 })).status).toBe(403);
  expect(await (await enter(url, mai.token)).ask({ type: 'start' })).toMatchObject({ code: 'no_attempts_left' });
  await swipeAll(bo, []);
  expect((await made.host('report')).body.pupils.map(({ result }) => result.right)).toEqual([10, 9]);
  server.clock.now = plan.dueAt;
  await reaches(made, 'results');
});

test("a pupil's run becomes their own once, and not while the host keeps its deck back", async () => {
  const made = await testClass(server, { deck: sampleDeck(10) });
  const [mai, bo, player] = [await made.join('Mai'), await made.join('Bo'), await server.guest()];
  const readDeck = () => player.call('GET /api/blobs/:hash', { params: { hash: made.asked.deal.contentHash } });
  await made.host('change', { play: 'start' });
  await swipeAll(mai, [1]);
  expect(await collect(player, mai)).toBe(0);
  await made.host('change', { deckIsKept: false });
  await swipeAll(bo, []);
  await reaches(made, 'results');
  expect([await collect(player, mai), (await readDeck()).status]).toEqual([0, 404]);
  await made.host('change', { deckIsKept: true });
  expect([await collect(player, mai), await collect(player, mai), (await readDeck()).status]).toEqual([1, 0, 200]);
  expect(await collect(await server.guest(), mai)).toBe(0);
  await made.host('delete');
  const kept = await server.db.selectFrom('runs').select('trust').where('playerId', '=', player.id).execute();
  expect(kept).toEqual([{ trust: 'server-run' }]);
});

test('on a deck that is kept back, right answers count for the weekly board, and a pupil can keep their misses', async () => {
  const deck = sampleDeck(10);
  Object.assign(deck.items[3], { explanation: 'Because.', accepted: ['three'], tags: ['odd'] });
  const made = await testClass(server, { deck, deckIsKept: false });
  const [mai, player] = [await made.join('Mai'), await server.guest()];
  const cards = async () => (await player.call('GET /api/boards/weekly')).body.own?.score;
  await made.host('change', { play: 'start' });
  expect((await mai.ask('deck', { round: 1, missedOnly: true })).status).toBe(404);
  await swipeAll(mai, [3, 7]);
  expect([await collect(player, mai), await collect(player, mai), await cards()]).toEqual([0, 0, 8]);
  const another = await server.guest();
  await collect(another, mai);
  expect((await another.call('GET /api/boards/weekly')).body.own).toBeUndefined();
  expect((await mai.ask('deck', { round: 1, missedOnly: true })).body.deck.items).toEqual([
    { id: 'item-3', prompt: 'prompt 3', answer: 'answer 3', explanation: 'Because.' },
    { id: 'item-7', prompt: 'prompt 7', answer: 'answer 7' },
  ]);
  await reaches(made, 'results');
  await made.host('change', { deckIsKept: true });
  expect([await collect(another, mai), await collect(player, mai), await cards()]).toEqual([0, 1, 8]);
});

test("a suspended pupil's right answers on a deck that is kept back reach no board", async () => {
  const made = await testClass(server, { deck: sampleDeck(10), deckIsKept: false });
  const [mai, player] = [await made.join('Mai'), await server.guest()];
  await server.db.updateTable('players').set({ suspension: '' }).where('id', '=', player.id).execute();
  await made.host('change', { play: 'start' });
  await swipeAll(mai, []);
  await collect(player, mai);
  const rowsIn = (table) => server.db.selectFrom(table).selectAll().where('playerId', '=', player.id).execute();
  expect([await rowsIn('cardDays'), await rowsIn('boardBests')]).toMatchObject([[{ cards: 10 }], []]);
});

test("a daily gives all pupils the same five new events on each school day, by the class's clock", async () => {
  // A Friday morning in Tokyo.
  server.clock.now = Date.parse('2027-06-03T23:00:00Z');
  const plan = { kind: 'class-daily', timeZone: 'Asia/Tokyo', weekdays: [0, 1, 2, 3, 4], lastDay: '2027-06-07' };
  const deck = sampleDeck(10);
  const made = await testClass(server, { game: 'whenabouts', deck, plan });
  const [mai, bo] = [await made.join('Mai'), await made.join('Bo')];
  async function playDay(pupil, knows) {
    const client = await begin(pupil);
    const titles = [];
    for (const card of range(5)) {
      const { open, ruler } = client.run.view;
      titles.push(open.title);
      const year = knows ? deck.items[numberIn(open.title)].date.year : ruler.firstYear;
      await client.play({ type: 'guess', card, year, month: 7 });
    }
    return titles.toSorted();
  }
  const friday = await playDay(mai, true);
  expect(await playDay(bo, false)).toEqual(friday);
  const [player, leaver] = [await server.guest(), await made.join('Eve')];
  const halfway = await begin(leaver);
  await halfway.play({ type: 'guess', card: 0, year: halfway.run.view.ruler.firstYear, month: 7 });
  await halfway.play({ type: 'end' });
  expect([await collect(player, leaver), await collect(player, mai, 540)]).toEqual([0, 1]);
  const [{ record }] = await server.db.selectFrom('runs').select('record').where('playerId', '=', player.id).execute();
  const { localDate, contentHash: hash } = JSON.parse(record);
  const { body: snapshot } = await player.call('GET /api/blobs/:hash', { params: { hash } });
  expect([localDate, JSON.parse(String(snapshot)).deck.items.length]).toEqual(['2027-06-04', 5]);
  await made.host('seat', { seat: 3, status: 'removed' });
  server.clock.now += DAY_MS;
  await reaches(made, 'results');
  await reaches(made, 'results');
  expect((await mai.ask('deck', { round: 1 })).status).toBe(403);
  server.clock.now += 2 * DAY_MS;
  await reaches(made, 'playing');
  expect(new Set([...friday, ...(await playDay(mai, true))]).size).toBe(10);
  const { rounds, boards } = (await mai.ask('results')).body;
  expect(rounds.map(({ date }) => date)).toEqual(['2027-06-07', '2027-06-04']);
  expect(boards).toMatchObject({
    latest: [{ name: 'Mai', right: 5 }],
    overall: [
      { name: 'Mai', place: 1, right: 10 },
      { name: 'Bo', place: 2 },
    ],
  });
  await made.host('change', { ranksHidden: true });
  expect((await mai.ask('results')).body.boards).toBeUndefined();
  server.clock.now += DAY_MS;
  await reaches(made, 'results');
  expect((await mai.ask('deck', { round: 2 })).body.deck).toEqual(deck);

  const body = { id: randomId(), deal: await dealOn(made.owner, 'oddyssey'), plan: { ...plan, lastDay: '2027-07-01' } };
  expect((await made.owner.call('POST /api/classes', { body })).body.code).toBe('no_daily');
});

/** One answer in each game, and all that a view may say about a question that is open. */
const PLAY = {
  'this-or-that': {
    answer: ({ swipes }) => ({ type: 'swipe', card: swipes.length, choice: 'keep' }),
    open: ({ stack }) => stack,
    openShape: { index: expect.any(Number), face: { prompt: expect.any(String), answer: expect.any(String) } },
  },
  whenabouts: {
    answer: ({ revealed, ruler }) => ({ type: 'guess', card: revealed.length, year: ruler.firstYear, month: 1 }),
    open: ({ open }) => [open],
    openShape: {
      title: expect.any(String),
      imageTone: expect.any(String),
      ringHue: expect.any(Number),
      asksMonth: false,
    },
  },
  oddyssey: {
    answer: ({ serial }) => ({ type: 'pick', serial, option: 0 }),
    open: ({ question }) => [question],
    openShape: { options: range(4).map(() => ({ text: expect.any(String), pairedWith: expect.any(String) })) },
  },
  'tower-defense': {
    answer: ({ question }) => ({ type: 'answer', question: question.number, option: 0 }),
    open: ({ question }) => [question],
    openShape: { number: expect.any(Number), prompt: expect.any(String), options: expect.any(Array), reveal: null },
  },
};

test.for(GAMES.map(({ rules }) => rules.id))('nothing sent to a pupil in %s gives an unanswered key', async (game) => {
  const deck = sampleDeck(24);
  for (const item of deck.items) item.explanation = `why ${item.id}.`;
  const made = await testClass(server, { game, deck });
  const device = randomId();
  const answers = [await made.knock('find', { device }), await made.knock('join', { device, name: 'Mai' })];
  const mai = await made.join('Mai', device);
  await made.join('Still playing');
  await made.host('change', { play: 'start' });
  const client = await begin(mai);
  const { answer, open, openShape } = PLAY[game];
  for (const _ of range(3)) {
    for (const question of open(client.run.view)) expect(question).toEqual(openShape);
    answers.push(await mai.ask('results'));
    await client.play(answer(client.run.view));
    await client.wait(6000);
  }
  // Giving up must not show the rest either, since classmates are still answering it.
  await client.play({ type: 'end' });
  const { contentHash: hash } = made.asked.deal;
  const refused = [
    await mai.ask('deck', { round: 1 }),
    await server.call('GET /api/blobs/:hash', { params: { hash }, query: { grant: made.id } }),
  ];
  expect(refused.map(({ status }) => status)).toEqual([403, 404]);
  answers.push(...refused, await mai.ask('results'), await mai.ask('deck', { round: 1, missedOnly: true }));
  const traffic = JSON.stringify([client.heard, (await enter(url, mai.token)).heard, answers]);

  const run = await server.db.selectFrom('liveRuns').selectAll().where('roomId', '=', made.id).executeTakeFirst();
  const answered = JSON.parse(run.outcome).items.filter(({ verdict }) => verdict !== 'skipped');
  expect(answered).toHaveLength(3);
  const { seed, options, contentHash } = JSON.parse(run.deal);
  for (const secret of [seed, options.hand ?? seed, contentHash, hash, made.key]) expect(traffic).not.toContain(secret);
  for (const { id, prompt, answer: key, date } of deck.items) {
    if (answered.some((item) => item.id === id)) continue;
    expect(traffic).not.toContain(`why ${id}.`);
    expect(traffic).not.toContain(`"date":{"year":${date.year}},"title"`);
    expect(traffic).not.toMatch(new RegExp(`"(why|rightAnswer)":"${key}"|"prompt":"${prompt}","answer":\\{`));
  }
});
