import type { ReactNode } from 'react';
import { BellRing, HardDriveDownload, Heart, ShieldCheck } from 'lucide-react';
import { useSession } from '../online/session.ts';
import { ServerSetting } from '../phone/ServerSetting.tsx';
import { TimeChoice } from '../play/TimeChoice.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { Players } from './Players.tsx';
import { ALL_SWITCHES, LanguageAndLook, Switches } from './Preferences.tsx';
import { useText } from './text.ts';

export default function SettingsScreen(): ReactNode {
  const t = useText();
  const isAdmin = useSession((session) => session?.player.role === 'admin');
  return (
    <Page title={t('title')} back="~/">
      <LanguageAndLook />
      <TimeChoice />
      <Switches names={ALL_SWITCHES} />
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
