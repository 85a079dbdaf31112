import type { ReactNode } from 'react';
import { Flag, House, Pause, Play } from 'lucide-react';
import { OwnAvatar } from '../progress/looks/OwnAvatar.tsx';
import { changeSetting, useSettings } from '../storage/settings.ts';
import { Button, IconButton, LinkButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Toggle } from '../ui/Toggle.tsx';
import { useText } from './text.ts';

export function PauseButton({ onPause }: { onPause(): void }): ReactNode {
  const t = useText();
  return <IconButton icon={Pause} label={t('pause')} aria-keyshortcuts="P Escape" onClick={onPause} />;
}

export function PauseMenu({ onResume, onEnd }: { onResume(): void; onEnd(): void }): ReactNode {
  const t = useText();
  const sound = useSettings((settings) => settings.sound);
  return (
    <Dialog title={t('paused')} onClose={onResume}>
      <OwnAvatar className="mx-auto size-20 short:size-14" />
      <Button big icon={Play} onClick={onResume}>
        {t('resume')}
      </Button>
      <LinkButton look="outline" icon={House} to="~/">
        {t('saveAndLeave')}
      </LinkButton>
      <Button look="outline" icon={Flag} onClick={onEnd}>
        {t('endRun')}
      </Button>
      <Toggle label={t('sound')} on={sound} onChange={(on) => changeSetting('sound', on)} />
    </Dialog>
  );
}
