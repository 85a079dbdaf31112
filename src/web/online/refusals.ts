import type { Failure } from '#core/result.ts';
import type { Values } from '../i18n/messages.ts';
import { HAS_SERVER } from './server-address.ts';
import { useText } from './text.ts';

const WORDED = [
  'unreachable',
  'unauthorized',
  'forbidden',
  'not_found',
  'too_large',
  'rate_limited',
  'storage_unavailable',
  'quota_full',
  'school_mode',
] as const;

/** Words for the refusals that any route can give. A screen words its own first. */
export function useRefusalText(): (refusal: Failure) => string {
  const t = useText();
  return ({ code, detail }) => {
    if (code === 'suspended') return detail ? t('refusal.suspendedFor', { reason: detail }) : t('refusal.suspended');
    if (code === 'unreachable' && !HAS_SERVER) return t('refusal.no_server');
    return t(`refusal.${WORDED.find((known) => known === code) ?? 'failed'}`);
  };
}

/** The same, after a screen's own words for these codes. Those may name the refusal's detail as `limit`. */
export function useOwnRefusalText<Code extends string>(
  codes: readonly Code[],
  t: (key: `refusal.${NoInfer<Code>}`, values: Values) => string,
): (refusal: Failure) => string {
  const refusalText = useRefusalText();
  return (refusal) => {
    const code = codes.find((known) => known === refusal.code);
    return code ? t(`refusal.${code}`, { limit: refusal.detail ?? '' }) : refusalText(refusal);
  };
}
