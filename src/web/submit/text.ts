import { useNamespace, type Translate } from '../i18n/text.ts';
import type messages from './locales/en.json';

export const useText = (): Translate<typeof messages> => useNamespace('submit');
