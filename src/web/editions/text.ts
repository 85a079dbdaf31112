import { useNamespace, type Translate } from '../i18n/text.ts';
import type messages from './locales/en.json';

export const useText = (): Translate<typeof messages> => useNamespace('editions');

/** For keys that are made of what the server sends: the names of fields, choices and problems. */
export const useServerText = (): Translate => useNamespace('editions');
