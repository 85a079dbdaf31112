import type { Failure } from '#core/result.ts';
import { useFaultText } from '../account/faults.ts';
import { useText } from './text.ts';

const WORDED = [
  'is_guest',
  'is_admin',
  'is_suspended',
  'last_admin',
  'no_password',
  'wrong_alias',
  'not_built_in',
  'ends_too_soon',
  'ends_too_late',
  'too_many_events',
] as const;

export function useExplanation(): (refusal: Failure) => string {
  const t = useText();
  const faultText = useFaultText();
  return (refusal) => {
    const code = WORDED.find((known) => known === refusal.code);
    return code ? t(`refusal.${code}`, { limit: refusal.detail ?? '' }) : faultText(refusal);
  };
}
