import type { Failure } from '#core/result.ts';
import { parseProblems, type Problem } from '#games/bank-fields.ts';
import { LANGUAGE_NAMES, type Language } from '../i18n/languages.ts';
import { useRefusalText } from '../online/refusals.ts';
import { useServerText } from './text.ts';

export const problemsIn = ({ code, detail = '' }: Failure): Problem[] =>
  code === 'breaks_rules' ? parseProblems(detail) : [];

interface Wording {
  label(name: string): string;
  /** As in "English › Near misses 2 › Why". */
  place(field: string): string;
  problem(problem: Problem): string;
  refusal(refusal: Failure): string;
}

export function useWording(): Wording {
  const t = useServerText();
  const refusalText = useRefusalText();
  const label = (name: string): string => LANGUAGE_NAMES[name as Language] ?? t(`field.${name}`);
  const place = (field: string): string =>
    field
      .split('.')
      .map((step) => (/^\d+$/.test(step) ? ` ${Number(step) + 1}` : ` › ${label(step)}`))
      .join('')
      .replace(/^ › /, '');
  const problem = ({ code, value = '' }: Problem): string => t(`problem.${code}`, { value });
  return {
    label,
    place,
    problem,
    refusal(refusal) {
      if (refusal.code === 'edited_meanwhile') return t('changedMeanwhile');
      const lines = problemsIn(refusal).map((found) => (found.field ? `${place(found.field)}: ` : '') + problem(found));
      return lines.join(' ') || refusalText(refusal);
    },
  };
}
