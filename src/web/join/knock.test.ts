import { expect, test } from 'vitest';
import { isWorkDone } from '#api/knock-work.ts';
import { ok, refuse } from '#core/result.ts';
import { knockWith } from './knock.ts';

test('a knock does the work that it is asked for, and takes any other refusal as it is', async () => {
  const door = async ({ code, work }) =>
    isWorkDone('puzzle', code, work) ? ok(code) : refuse('too_many_tries', 'puzzle');
  expect(await knockWith({ code: 'BCDFGH' }, door)).toEqual(ok('BCDFGH'));
  expect((await knockWith({ code: 'BCDFGH' }, async () => refuse('too_many_tries'))).code).toBe('too_many_tries');
});
