import { useState } from 'react';
import type { Result } from '#core/result.ts';
import { announce } from '../feedback/announcer.ts';
import { useOwnRefusalText } from '../online/refusals.ts';
import { useText } from './text.ts';

export const LONGEST_NOTE = 500;

/** How long a form waits for the server before it says that its note is queued. */
const PATIENCE_MS = 3000;

export type Delivery = 'sent' | 'queued';

export function lineOf(text: FormDataEntryValue | null): string {
  return String(text ?? '')
    .replace(/[\p{Cc}\p{Cs}]+/gu, ' ')
    .trim();
}

interface Sending {
  isBusy: boolean;
  problem?: string;
  /** Takes a `queueCall`. Undefined if it was refused. */
  send(call: Promise<Result<unknown> | undefined>): Promise<Delivery | undefined>;
}

export function useSending(): Sending {
  const t = useText();
  const refusalText = useOwnRefusalText(['too_many_waiting', 'not_found'], t);
  const [state, setState] = useState<Omit<Sending, 'send'>>({ isBusy: false });
  return {
    ...state,
    async send(call) {
      setState({ isBusy: true });
      const answer = await Promise.race([call, new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS))]);
      if (answer && !answer.ok) {
        setState({ isBusy: false, problem: refusalText(answer) });
        return undefined;
      }
      const delivery = answer ? 'sent' : 'queued';
      setState({ isBusy: false });
      announce(t(delivery));
      return delivery;
    },
  };
}
