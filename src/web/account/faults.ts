import type { Failure } from '#core/result.ts';
import { useRefusalText } from '../online/refusals.ts';
import { useText } from './text.ts';

const WORDED = [
  'name_empty',
  'name_too_long',
  'name_characters',
  'name_rude',
  'username_taken',
  'already_signed_up',
  'password_short',
  'password_common',
  'wrong_password',
  'wrong_sign_in',
  'wrong_recovery',
  'too_many_tries',
  'google_off',
  'google_in_app',
  'google_unreachable',
  'google_refused',
  'google_taken',
  'unknown_origin',
  'storage_blocked',
] as const;

export function useFaultText(): (fault: Failure) => string {
  const t = useText();
  const refusalText = useRefusalText();
  return (fault) => {
    const code = WORDED.find((known) => known === fault.code);
    return code ? t(`fault.${code}`, { limit: fault.detail ?? '' }) : refusalText(fault);
  };
}
