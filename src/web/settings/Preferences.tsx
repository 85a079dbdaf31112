import type { ReactNode } from 'react';
import { cue } from '../feedback/cues.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../i18n/languages.ts';
import { useLanguage } from '../i18n/text.ts';
import { changeSetting, useSettings } from '../storage/settings.ts';
import { Choice } from '../ui/Choice.tsx';
import { Toggle } from '../ui/Toggle.tsx';
import { useText } from './text.ts';

const THEMES = ['dark', 'light', 'contrast'] as const;
const MOTIONS = ['system', 'full', 'reduced'] as const;

export const MAIN_SWITCHES = ['sound', 'haptics', 'notifications'] as const;
export const ALL_SWITCHES = [...MAIN_SWITCHES, 'autoAdvance', 'figures'] as const;

export function LanguageAndLook(): ReactNode {
  const t = useText();
  const language = useLanguage();
  const settings = useSettings();
  return (
    <>
      <Choice
        label={t('language')}
        value={settings.language ?? language}
        options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value], lang: value }))}
        onChange={(value) => changeSetting('language', value)}
      />
      <Choice
        label={t('theme')}
        value={settings.theme}
        options={THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
        onChange={(value) => changeSetting('theme', value)}
      />
      <Choice
        label={t('motion')}
        value={settings.motion}
        options={MOTIONS.map((value) => ({ value, label: t(`motion.${value}`) }))}
        onChange={(value) => changeSetting('motion', value)}
      />
    </>
  );
}

export function Switches({ names }: { names: readonly (typeof ALL_SWITCHES)[number][] }): ReactNode {
  const t = useText();
  const settings = useSettings();
  return (
    <div className="panel flex flex-col gap-2 p-4">
      {names.map((name) => (
        <Toggle
          key={name}
          label={t(name)}
          hint={name === 'autoAdvance' || name === 'figures' ? t(`${name}Hint`) : undefined}
          on={settings[name]}
          onChange={(on) => {
            changeSetting(name, on);
            cue('tap');
          }}
        />
      ))}
    </div>
  );
}
