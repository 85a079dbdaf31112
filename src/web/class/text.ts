import type { Failure } from '#core/result.ts';
import { useNamespace, type Translate } from '../i18n/text.ts';
import { useOwnRefusalText } from '../online/refusals.ts';
import type messages from './locales/en.json';

export const useText = (): Translate<typeof messages> => useNamespace('class');

const WORDED = [
  'name_empty',
  'name_too_long',
  'name_characters',
  'name_rude',
  'no_such_code',
  'too_many_tries',
  'banned',
  'locked',
  'bad_date',
  'too_large',
  'too_many_classes',
  'still_playing',
] as const;

export function useClassRefusalText(): (refusal: Failure | undefined) => string | undefined {
  const refusalText = useOwnRefusalText(WORDED, useText());
  return (refusal) => refusal && refusalText(refusal);
}
