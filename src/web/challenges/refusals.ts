import type { Failure } from '#core/result.ts';
import { useOwnRefusalText } from '../online/refusals.ts';
import { useText } from './text.ts';

const OWN = ['not_friends', 'too_many_challenges', 'challenge_closed'] as const;

export function useChallengeRefusalText(): (refusal: Failure | undefined) => string | undefined {
  const refusalText = useOwnRefusalText(OWN, useText());
  return (refusal) => refusal && refusalText(refusal);
}
