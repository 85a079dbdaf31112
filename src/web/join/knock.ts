import type { Knock } from '#api/classes.ts';
import { isWorkDone } from '#api/knock-work.ts';
import type { Failure, Result } from '#core/result.ts';
import { pacer } from '../shell/pacer.ts';

const TRIES_AT_A_TIME = 500;

/** What the server asks for while someone at this address is guessing codes. */
export function puzzleIn(refusal: Failure | undefined): string | undefined {
  return refusal?.code === 'too_many_tries' ? refusal.detail : undefined;
}

export async function withWork(knock: Knock, puzzle: string): Promise<Knock> {
  const pace = pacer();
  let work = 0;
  while (!isWorkDone(puzzle, knock.code, work)) if (++work % TRIES_AT_A_TIME === 0) await pace();
  return { ...knock, work };
}

/** Sends a knock, and again with the work that the server asks for. */
export async function knockWith<Answer extends Result<unknown>>(
  knock: Knock,
  send: (knock: Knock) => Promise<Answer>,
): Promise<Answer> {
  const answer = await send(knock);
  const puzzle = answer.ok ? undefined : puzzleIn(answer);
  return puzzle ? knockWith(await withWork(knock, puzzle), send) : answer;
}
