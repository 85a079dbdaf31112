import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { deckade } from './support/command.ts';

const RUN = readFileSync('src/games/testing/records/oddyssey-1.json', 'utf8');

function fileWith(name, content) {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

function expectOneLine({ status, stdout, stderr }, cause) {
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^deckade: .*\n$/);
  expect(stderr).toMatch(cause);
}

test.describe('one clear line, and no stack trace', () => {
  for (const [name, command, content, cause] of [
    ['an empty deck', 'inspect', '', /empty/],
    [
      'a binary file',
      'inspect',
      Buffer.from([0x7f, 0x45, 0x4c, 0x46, 2, 1, 1, 0, 0, 0, 0, 0, 0, 3, 0, 0xfe]),
      /not text|binary/,
    ],
    ['one column', 'inspect', 'cat\ndog\nbird\n', /one column/],
    ['a run record cut short', 'replay', RUN.slice(0, 500), /damaged or cut short/],
    ['a run record with an edited score', 'replay', RUN.replace(/"score": ?\d+/, '"score": 999'), /it claims 999/],
  ]) {
    test(`for ${name}`, async () => expectOneLine(await deckade([command, fileWith('input', content)]), cause));
  }

  test('for a missing file', async () =>
    expectOneLine(await deckade(['replay', 'nowhere.json']), /nowhere.json.*no such file/));

  test('for a port in use', async () => {
    const { port } = new URL(process.env.E2E_URL);
    const args = ['serve', '--host', '127.0.0.1', '--port', port, '--data', test.info().outputPath('data')];
    expectOneLine(await deckade(args), `Port ${port} is already in use`);
  });

  test('for a Node that is too old', async () => {
    const pretend = fileWith('old.cjs', `Object.defineProperty(process.versions, 'node', { value: '20.18.3' });`);
    expectOneLine(await deckade(['--help'], ['--require', pretend]), /20\.19 or later.*20\.18\.3/);
  });
});

test('--version gives that of the package', async () => {
  expect((await deckade(['--version'])).stdout).toBe(`${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`);
});

test('wrong use exits with 2', async () => {
  for (const args of [
    ['dance'],
    ['simulate', 'chess'],
    ['simulate', 'oddyssey', '--accuracy', '70'],
    ['simulate', 'tower-defense', '--level', '4'],
  ]) {
    expect((await deckade(args)).status, args.join(' ')).toBe(2);
  }
});

test('simulate plays a deck file, and reports wins and the waves lost on', async () => {
  const deck = fileWith('words.csv', 'cat,gato\ndog,perro\nbird,pájaro\nfish,pez\ncow,vaca\n');
  const { stdout } = await deckade([
    'simulate',
    'tower-defense',
    '--deck',
    deck,
    '--accuracy',
    '0',
    '--seeds',
    '5',
    '--json',
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ runs: 5, meanScore: 0, wins: 0, lostOnWave: { 6: 5 } });
});

test('content check counts the built-in content and finds no problem', async () => {
  const { status, stdout } = await deckade(['content', 'check', '--json']);
  expect({ status, ...JSON.parse(stdout) }).toEqual({
    status: 0,
    levels: 30,
    cards: 420,
    puzzles: 400,
    events: 2000,
    themes: 15,
    sets: { en: 600, vi: 600, ja: 600 },
    decks: 7,
    problems: [],
  });
});

test('the server answers for its health, gives every screen the app, and nothing else', async ({ request }) => {
  const statusOf = async (path) => (await request.get(process.env.E2E_URL + path)).status();
  const paths = [
    '/api/health',
    '/oddyssey/sports',
    '/puzzles/dates.json',
    '/api/nothing',
    '/assets/gone.js',
    '/..%2f..%2fpackage.json',
  ];
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 200, 200, 404, 404, 404]);
});
