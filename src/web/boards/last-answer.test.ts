import { expect, test, vi } from 'vitest';
import { refuse } from '#core/result.ts';

vi.mock('react', () => ({ useEffect: (effect) => effect() }));
vi.mock('../online/news.ts', () => ({ onNews: () => {} }));
vi.mock('../online/session.ts', () => ({ useSession: () => 'player' }));
vi.mock('../online/server-address.ts', () => ({}));
const { useOrLastAnswer } = await import('./last-answer.ts');

test('the last answer stands in while the server cannot be asked, but not for an event that is gone', () => {
  useOrLastAnswer({ value: 'standings', at: 1 }, 'event');
  expect(useOrLastAnswer({ refusal: refuse('rate_limited') }, 'event').value).toBe('standings');
  expect(useOrLastAnswer({ refusal: refuse('not_found') }, 'event').value).toBeUndefined();
});
