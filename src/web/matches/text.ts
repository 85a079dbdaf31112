import type { Failure } from '#core/result.ts';
import { useNamespace, type Translate } from '../i18n/text.ts';
import { useOwnRefusalText } from '../online/refusals.ts';
import type messages from './locales/en.json';

const OWN_REFUSALS = ['not_found', 'match_full', 'not_built_in', 'too_large'] as const;

export const useText = (): Translate<typeof messages> => useNamespace('matches');

export function useMatchRefusalText(): (refusal: Failure) => string {
  return useOwnRefusalText(OWN_REFUSALS, useText());
}
