import { hashText } from '#core/hash.ts';

/** One number in 65,536 will do. Finding it holds a pupil up once, and someone who guesses at every guess. */
export function isWorkDone(puzzle: string, code: string, work: number): boolean {
  return hashText(`${puzzle}/${code}/${work}`).startsWith('0000');
}
