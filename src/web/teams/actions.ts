import { useState } from 'react';
import type { Failure, Result } from '#core/result.ts';
import { announce } from '../feedback/announcer.ts';
import { cue } from '../feedback/cues.ts';
import { useOwnRefusalText } from '../online/refusals.ts';
import { useText } from './text.ts';

const WORDED = [
  'name_empty',
  'name_too_long',
  'name_characters',
  'name_rude',
  'in_a_team',
  'team_full',
  'not_friends',
  'forbidden',
  'not_found',
] as const;

export function useTeamRefusalText(): (refusal: Failure) => string {
  return useOwnRefusalText(WORDED, useText());
}

/** Says what was done, and has the page ask again. */
export type Finish = (done: string) => void;

export function finishWith(reload: () => void): Finish {
  return (done) => {
    cue('tap');
    announce(done);
    reload();
    // The control that was pressed goes with the change, which would leave the keyboard nowhere.
    if (!document.querySelector('dialog[open]')) document.querySelector('h1')?.focus({ preventScroll: true });
  };
}

/** For changes that need no confirming. None is queued: what is allowed depends on the team as it is now. */
export function useAttempt(finish: Finish): {
  attempt(done: string, call: Promise<Result<unknown>>): Promise<void>;
  problem?: string;
} {
  const refusalText = useTeamRefusalText();
  const [problem, setProblem] = useState<string>();
  return {
    problem,
    async attempt(done, call) {
      const answer = await call;
      setProblem(answer.ok ? undefined : refusalText(answer));
      if (answer.ok) finish(done);
    },
  };
}
