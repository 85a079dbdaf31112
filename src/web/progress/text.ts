import { useNamespace, type Translate } from '../i18n/text.ts';
import type messages from './locales/en.json';

export const useText = (): Translate<typeof messages> => useNamespace('progress');

/** For keys that are built from an id. A test holds that each id has its texts. */
export const useNames = (): Translate => useNamespace('progress');
