import type { Language } from './languages.ts';

export type Messages = Record<string, string>;
export type Values = Record<string, string | number>;

/**
 * Words a message in i18next's notation: `{{name}}`, `{{name, number}}`, and `key_one` and `key_other` by `count`.
 * That is all we use of it, and the library would take a seventh of Home's budget.
 */
export function translatorFor(language: Language): (messages: Messages, key: string, values?: Values) => string {
  let numbers: Intl.NumberFormat | undefined;
  let plurals: Intl.PluralRules | undefined;
  return (messages, key, values = {}) => {
    const { count } = values;
    const form = typeof count === 'number' && (plurals ??= new Intl.PluralRules(language)).select(count);
    const message = (form ? messages[`${key}_${form}`] : undefined) ?? messages[key] ?? key;
    // In one pass, so that a "{{" in someone's deck is not expanded.
    return message.replace(/\{\{(\w+)(, number)?\}\}/g, (_, name: string, asNumber?: string) => {
      const value = values[name] ?? '';
      // The first use of Intl holds a slow phone up for a tenth of a second, and these read alike in every language.
      return asNumber && !/^\d{0,3}$/.test(String(value))
        ? (numbers ??= new Intl.NumberFormat(language)).format(Number(value))
        : String(value);
    });
  };
}
