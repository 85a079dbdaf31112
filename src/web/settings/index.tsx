import type { ReactNode } from 'react';
import { BellRing, HardDriveDownload, Heart, ShieldCheck } from 'lucide-react';
import { cue } from '../feedback/cues.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../i18n/languages.ts';
import { useLanguage } from '../i18n/text.ts';
import { useSession } from '../online/session.ts';
import { ServerSetting } from '../phone/ServerSetting.tsx';
import { TimeChoice } from '../play/TimeChoice.tsx';
import { changeSetting, useSettings } from '../storage/settings.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Page } from '../ui/Page.tsx';
import { Toggle } from '../ui/Toggle.tsx';
import { Players } from './Players.tsx';
import { useText } from './text.ts';

const THEMES = ['dark', 'light', 'contrast'] as const;
const MOTIONS = ['system', 'full', 'reduced'] as const;
const SWITCHES = ['sound', 'haptics', 'notifications', 'autoAdvance', 'figures'] as const;

export default function SettingsScreen(): ReactNode {
  const t = useText();
  const language = useLanguage();
  const settings = useSettings();
  const isAdmin = useSession((session) => session?.player.role === 'admin');
  return (
    <Page title={t('title')} back="~/">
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
      <TimeChoice />
      <div className="panel flex flex-col gap-2 p-4">
        {SWITCHES.map((name) => (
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
      <LinkButton look="outline" icon={BellRing} to="~/push">
        {t('push')}
      </LinkButton>
      <ServerSetting />
      <Players />
      {isAdmin && (
        <LinkButton look="outline" icon={ShieldCheck} to="~/admin">
          {t('admin')}
        </LinkButton>
      )}
      <LinkButton look="outline" icon={HardDriveDownload} to="~/backup">
        {t('backup')}
      </LinkButton>
      <LinkButton look="outline" icon={Heart} to="~/credits">
        {t('credits')}
      </LinkButton>
    </Page>
  );
}
