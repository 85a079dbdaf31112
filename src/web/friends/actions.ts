import { useState } from 'react';
import type { Failure } from '#core/result.ts';
import { announce } from '../feedback/announcer.ts';
import { cue } from '../feedback/cues.ts';
import { useQueuedCalls, type QueuedCall } from '../online/outbox.ts';
import { useOwnRefusalText } from '../online/refusals.ts';
import { useText } from './text.ts';

export interface Actions {
  /** Follows a queued call, and says how it went. False if it was refused. */
  attempt(done: string, call: Promise<{ ok: true } | Failure | undefined>): Promise<boolean>;
  problem?: string;
}

export function useFriendRefusalText(): (refusal: Failure) => string {
  return useOwnRefusalText(['not_found', 'yourself', 'too_many_friends'], useText());
}

/** The control that was pressed may go with its row, which would leave the keyboard nowhere. */
function keepFocus(): void {
  if (document.activeElement === document.body) document.querySelector('h1')?.focus({ preventScroll: true });
}

export function useActions(onDone?: () => void): Actions {
  const t = useText();
  const refusalText = useFriendRefusalText();
  const [problem, setProblem] = useState<string>();
  return {
    problem,
    async attempt(done, call) {
      cue('tap');
      const answer = await call;
      keepFocus();
      const isRefused = answer && !answer.ok;
      setProblem(isRefused ? refusalText(answer) : undefined);
      if (!isRefused) announce(answer ? done : t('queued'));
      if (answer) onDone?.();
      return !isRefused;
    },
  };
}

/** The player id or friend code that a queued call is about. */
function targetOf({ input }: QueuedCall): string | undefined {
  const { params, body } = (input ?? {}) as { params?: { id?: string }; body?: { playerId?: string; code?: string } };
  return params?.id ?? body?.playerId ?? body?.code;
}

export function useIsQueued(target: string): boolean {
  return useQueuedCalls((calls) => calls.some((queued) => targetOf(queued) === target));
}

export function useQueuedCodes(): string[] {
  const codes = useQueuedCalls().flatMap(({ name, input }) =>
    name === 'POST /api/friends/requests' && 'code' in input.body ? [input.body.code] : [],
  );
  return [...new Set(codes)];
}
