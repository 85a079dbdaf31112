import { expect, test } from 'vitest';
import { testServer } from '../testing/server.ts';

const server = await testServer();
const aliasOf = async (query) => (await server.call('POST /api/guests', { query })).body.player.alias;

test('a guest keeps the alias that their device made up', async () => {
  expect(await aliasOf({ alias: 'Brave Otter 27' })).toBe('Brave Otter 27');
});

test.for([{}, { alias: '' }, { alias: 'The Head Teacher' }, { alias: 'Brave Otter 27 Jr' }])(
  'with %o the server makes one up',
  async (query) => expect(await aliasOf(query)).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+ [1-5]\d$/),
);
