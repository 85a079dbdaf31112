import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hashContent } from '#core/hash.ts';
import { range } from '#core/lists.ts';
import { newAdmin } from '../admin/testing/admins.ts';
import { backUp } from '../backup/back-up.ts';
import { restore } from '../backup/restore.ts';
import { randomId } from '../ids.ts';
import { botRun, builtInContent } from '../testing/runs.ts';
import { scratchFolder, testServer } from '../testing/server.ts';
import { change, correct, formOf } from './testing/editing.ts';

const server = await testServer();
const other = await testServer({}, server.place, server.clock);
const admin = await newAdmin(server);
const params = { bank: 'oddyssey' };

const edition = async (from = server) => (await from.call('GET /api/edition')).body.files;
async function published(path, from = server) {
  const hash = (await edition(from))[path];
  return hash && JSON.parse((await from.call('GET /api/edition/files/:hash', { params: { hash } })).body);
}
async function firstOf(bank, subject, index = 0) {
  const { body } = await admin.call('GET /api/admin/content/:bank/questions', { params: { bank }, query: { subject } });
  return { bank, subject, item: body.questions[index].item };
}
const about = async (subject) =>
  (await admin.call('GET /api/admin/content/:bank/subject', { params, query: { subject } })).body;
async function revert(subject) {
  const body = { subject, basedOn: (await about(subject)).version };
  return (await admin.call('POST /api/admin/content/:bank/revert', { params, body })).body;
}
/** Whether a run is accepted and then stands on its subject's board. */
async function isRanked(run, to = server) {
  const player = await to.guest();
  expect((await player.call('POST /api/runs', { body: run })).body).toEqual({ trust: 'replay-checked' });
  const query = { scope: run.subject.id, division: run.outcome.division.join('/') };
  const board = await player.call('GET /api/boards/games/:game', { params: { game: run.game }, query });
  return board.body.own?.score === run.outcome.score;
}
const setOf = (name) => ({
  difficulty: 'easy',
  vi: {
    prompt: `Đâu không thuộc nhóm ${name}?`,
    members: range(5).map((index) => `${name} ${index}`),
    nearMisses: range(3).map((index) => ({ text: `khác ${name} ${index}`, why: 'Nó khác.' })),
  },
});

test('a server without edits publishes nothing', async () => {
  expect(await edition()).toEqual({});
});

test('a correction reaches every process, and runs on each edition are ranked', async () => {
  const place = { ...params, subject: 'geography', item: 'continents' };
  const runs = [await botRun(server, 'oddyssey')];
  for (const prompt of ['Which is no continent?', 'Which of these is no continent?']) {
    expect(await correct(admin, place, (set) => (set.en.prompt = prompt))).toEqual({});
    const content = await published('content/oddyssey/geography/en.json', other);
    expect(content.sets[0].prompt).toBe(prompt);
    runs.push(await botRun(server, 'oddyssey', { content }));
  }
  expect(Object.keys(await edition())).toEqual(['content/oddyssey/geography/en.json']);
  await other.sweeps.runAll('every five seconds');
  expect(hashContent(await builtInContent(other, 'oddyssey'))).toBe(runs[2].contentHash);

  expect(await revert('geography')).toEqual({});
  expect(await edition(other)).toEqual({});
  expect(new Set(runs.map(({ contentHash }) => contentHash)).size).toBe(3);
  for (const run of runs) expect(await isRanked(run, other)).toBe(true);
});

test('a server that is restored while it runs publishes the edits of the backup, and those that follow', async () => {
  const place = { ...params, subject: 'geography', item: 'continents' };
  const reword = (prompt) => correct(admin, place, (set) => (set.en.prompt = prompt));
  const prompt = async () => (await published('content/oddyssey/geography/en.json')).sets[0].prompt;
  await reword('Which is in the backup?');
  const folder = scratchFolder();
  await backUp(server.db, join(folder, 'backup.sqlite'));
  await reword('Which came later?');
  expect(await prompt()).toBe('Which came later?');
  await restore(join(folder, 'backup.sqlite'), server.place, folder);
  expect(await prompt()).toBe('Which is in the backup?');
  await reword('Which came after the restore?');
  expect(await prompt()).toBe('Which came after the restore?');
  await revert('geography');
});

describe.each([
  ['oddyssey', 'geography', 'en.prompt: required', (set) => (set.en.prompt = ' \u0000')],
  ['oddyssey', 'geography', 'vi.members.1: too_long 40', (set) => (set.vi.members[1] = 'x'.repeat(41))],
  ['oddyssey', 'geography', 'en.members: too_few 5', (set) => set.en.members.pop()],
  ['oddyssey', 'geography', 'en.nearMisses.0.text: repeated', (set) => (set.en.members[0] = 'the ARCTIC')],
  ['oddyssey', 'geography', 'ja.prompt: not_translated', (set) => (set.ja.prompt = set.en.prompt)],
  ['oddyssey', 'geography', 'ja.members: misaligned', (set) => set.ja.members.push('余分')],
  ['oddyssey', 'geography', ': no_language', (set) => Object.assign(set, { en: {}, vi: null, ja: '' })],
  ['oddyssey', 'geography', 'difficulty: invalid', (set) => (set.difficulty = ['easy'])],
  ['oddyssey', 'sports', 'en.prompt: used geography', (set) => (set.en.prompt = 'Which is not a continent?')],
  ['whenabouts', '2026-12-29', 'title: holds_year', (event) => (event.title = 'The Grammys of 1959')],
  ['whenabouts', '2026-12-29', 'day: impossible_date', (event) => Object.assign(event, { month: 2, day: 30 })],
  ['whenabouts', '2026-12-29', 'month: out_of_range', (event) => (event.month = 13)],
  ['whenabouts', '2026-12-29', 'year: too_late 2026', (event) => (event.year = 2026)],
  ['whenabouts', '2026-12-29', 'year: not_whole', (event) => (event.year = 1.5)],
  ['this-or-that', 'electrical/1', 'name: too_long 36', (card) => (card.name = 'x'.repeat(37))],
  ['decks', 'world-capitals', 'prompt: used world-capitals', (card) => (card.prompt = 'canada')],
])('in %s %s', (bank, subject, detail, spoil) => {
  test(`a change is refused with "${detail}"`, async () => {
    expect(await correct(admin, await firstOf(bank, subject), spoil)).toEqual({ code: 'breaks_rules', detail });
  });
});

test('of two admins at once, both win on two questions and one wins on the same', async () => {
  const second = other.deviceOf({ token: (await newAdmin(server)).token, player: {} });
  const places = [await firstOf('oddyssey', 'sports'), await firstOf('oddyssey', 'sports', 1)];
  const reword = (by, place, prompt, more) => correct(by, place, (set) => (set.en.prompt = prompt), more);
  expect(await Promise.all([reword(admin, places[0], 'One?'), reword(second, places[1], 'Two?')])).toEqual([{}, {}]);
  expect((await published('content/oddyssey/sports/en.json')).sets.slice(0, 2)).toMatchObject([
    { prompt: 'One?' },
    { prompt: 'Two?' },
  ]);

  const basedOn = (await formOf(admin, places[0])).version;
  const answers = await Promise.all(
    [admin, second].map((by, index) => reword(by, places[0], `By ${index}?`, { basedOn })),
  );
  expect(answers.map(({ code }) => code).toSorted()).toEqual(['edited_meanwhile', undefined]);
});

test('a new theme is hidden until it has eight sets, plays in its one language, and can be deleted', async () => {
  const head = { ...params, subject: 'own-birds', item: '_' };
  const value = { name: { vi: 'Chim' }, icon: 'hummingbird', accent: '#ff8800', collection: 1 };
  expect((await change(admin, head, { type: 'save', value: { ...value, icon: 'no such' } })).detail).toBe(
    'icon: invalid',
  );
  expect(await change(admin, head, { type: 'save', value })).toEqual({});
  for (const index of range(8)) {
    expect((await change(admin, head, { type: 'restore' })).detail).toBe(': too_few_sets 8');
    expect(
      await change(admin, { ...head, item: `own-${index}` }, { type: 'save', value: setOf(`chim${index}`) }),
    ).toEqual({});
  }
  expect(await published('content/oddyssey/index.json')).toBeUndefined();
  expect(await change(admin, head, { type: 'restore' })).toEqual({});

  expect((await published('content/oddyssey/index.json')).at(-1)).toMatchObject({
    id: 'own-birds',
    name: { ja: 'Chim' },
  });
  const content = await published('content/oddyssey/own-birds/en.json');
  expect(content).toMatchObject({ language: 'vi', sets: { length: 8 } });
  expect((await about('own-birds')).advice).toContain('0 hard sets, fewer than 10');
  expect((await change(admin, { ...head, item: 'own-0' }, { type: 'retire' })).detail).toBe(': too_few_sets 8');
  expect(await revert('own-birds')).toEqual({});
  expect(await published('content/oddyssey/index.json')).toBeUndefined();
  expect(await isRanked(await botRun(server, 'oddyssey', { content }))).toBe(true);
});

test('an event in progress keeps its deal when its theme is edited and hidden, and coming weeks skip a hidden one', async () => {
  const player = await server.guest();
  const events = async () => (await player.call('GET /api/events', { query: { language: 'en' } })).body.events;
  const [active, next] = await events();
  async function dealt() {
    const body = { language: 'en', minutesAheadOfUtc: 0 };
    expect((await player.call('POST /api/events/:id/play', { params: active, body })).status).toBe(200);
    const room = await server.db.selectFrom('rooms').selectAll().where('ownerId', '=', player.id).executeTakeFirst();
    return /"contentHash":"(\w+)"/.exec(Object.values(room).join())[1];
  }
  const before = await dealt();
  await correct(admin, await firstOf('oddyssey', active.subject.id), (set) => (set.en.prompt = 'Changed?'));
  expect(await dealt()).toBe(before);
  for (const { subject } of [active, next])
    expect(await change(admin, { ...params, subject: subject.id, item: '_' }, { type: 'retire' })).toEqual({});
  await server.sweeps.runAll('every minute');

  expect(await dealt()).toBe(before);
  expect((await events()).map(({ subject }) => subject.title)).toEqual([
    active.subject.title,
    'Science & Discovery',
    'Space Explorers',
    'Street Foods',
  ]);
  expect(await published('content/oddyssey/index.json')).toHaveLength(13);
});

test('a card is corrected with its picture kept, and retired while a deal can be filled', async () => {
  const before = await builtInContent(server, 'this-or-that');
  const [first, second] = before.cards.filter(({ keep }) => keep);
  const place = (card) => ({ bank: 'this-or-that', subject: 'electrical/1', item: card.id });
  await correct(admin, place(second), (card) => (card.explanation = 'Better.'));
  expect(await change(admin, place(first), { type: 'retire' })).toEqual({});
  expect((await change(admin, place(second), { type: 'retire' })).detail).toBe(': too_few_of_a_side 6');

  const content = await published('content/this-or-that/electrical/1.json');
  expect(content.cards.filter(({ keep }) => keep)).toMatchObject({
    length: 6,
    0: { ...second, explanation: 'Better.' },
  });
  expect(await isRanked(await botRun(server, 'this-or-that', { content }))).toBe(true);
});

test('a retired event gives its place to one of another puzzle, which keeps its own picture', async () => {
  const { puzzle: before } = await builtInContent(server, 'whenabouts');
  expect(await change(admin, await firstOf('whenabouts', '2026-12-23', 2), { type: 'retire' })).toEqual({});
  const puzzle = (await published('puzzles/2026-12.json')).find(({ playDate }) => playDate === '2026-12-23');
  expect(puzzle.events.toSpliced(2, 1)).toEqual(before.events.toSpliced(2, 1));
  expect(puzzle.events[2]).toMatchObject({
    popularity_tier: before.events[2].popularity_tier,
    from: expect.stringMatching(/^2027-07-/),
    image_url: expect.stringMatching(/^\/puzzles\/art\/2027-07.svg#/),
  });
  const content = { subject: { id: '2026-12-23', title: puzzle.tag }, puzzle };
  expect(await isRanked(await botRun(server, 'whenabouts', { content }))).toBe(true);
});

test('a puzzle that is edited twice, a month ahead, is built in in all three versions when its day comes', async () => {
  const date = '2027-01-25';
  const place = await firstOf('whenabouts', date);
  const hashes = [];
  for (const revealBlurb of ['Once.', 'Twice.']) {
    await correct(admin, place, (event) => Object.assign(event, { revealBlurb }));
    const puzzle = (await published('puzzles/2027-01.json')).find(({ playDate }) => playDate === date);
    hashes.push(hashContent({ subject: { id: date, title: puzzle.tag }, puzzle }));
  }
  const clock = { now: Date.parse(`${date}T12:00:00Z`) };
  const [later, unedited] = [await testServer({}, server.place, clock), await testServer({}, undefined, clock)];
  hashes.push(hashContent(await builtInContent(unedited, 'whenabouts', date)));
  expect(new Set(hashes).size).toBe(3);
  for (const hash of hashes) expect(await later.catalogue.read('whenabouts', hash)).toBeDefined();
});

test('a starter deck is corrected for every game', async () => {
  await correct(admin, await firstOf('decks', 'world-capitals'), (card) => (card.explanation = 'On the coast.'));
  expect((await published('content/decks/world-capitals.json')).items[0]).toEqual({
    id: 'peru',
    prompt: 'Peru',
    answer: 'Lima',
    explanation: 'On the coast.',
    tags: ['americas'],
  });
  expect((await builtInContent(server, 'tower-defense')).deck.items[0].explanation).toBe('On the coast.');
});

test('search finds words of any language, without their accents', async () => {
  const { body } = await admin.call('GET /api/admin/content/:bank/questions', {
    params,
    query: { search: 'chau phi BAC CUC', language: 'ja' },
  });
  expect(body.questions).toContainEqual(expect.objectContaining({ item: 'continents', subjectTitle: '地理' }));
  expect(body.total).toBeLessThan(5);
});

test.each([
  { subject: 'no-such', item: 'own-1' },
  { subject: 'geography', item: 'unprefixed' },
  { subject: 'checks', item: '_' },
  { subject: 'own-a/1', item: '_' },
])('nothing can be saved at %j', async (place) => {
  const asked = { type: 'save', value: setOf(randomId().slice(0, 8)) };
  expect(await change(admin, { ...params, ...place }, asked, { basedOn: '' })).toEqual({ code: 'not_found' });
});
