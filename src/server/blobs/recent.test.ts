import { expect, test } from 'vitest';
import { Recent } from './recent.ts';

test('a full cache forgets what was used longest ago, and reading counts as use', () => {
  const recent = new Recent(2);
  recent.set('a', 1);
  recent.set('b', 2);
  recent.get('a');
  recent.set('c', 3);
  expect(['a', 'b', 'c'].map((key) => recent.get(key))).toEqual([1, undefined, 3]);
});
