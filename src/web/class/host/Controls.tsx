import { useState, type ReactNode } from 'react';
import { Lock, LockOpen, Settings, Users } from 'lucide-react';
import { Problem } from '../../friends/parts.tsx';
import { linkForOthers } from '../../online/server-address.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { SettingsFields } from '../setup/SettingsFields.tsx';
import { useText } from '../text.ts';
import { CopyLink } from './CopyLink.tsx';
import type { Host } from './Hosting.tsx';
import { PupilsDialog } from './Pupils.tsx';
import { Qr } from './WayIn.tsx';

function SettingsDialog({ host, onClose }: { host: Host; onClose(): void }): ReactNode {
  const t = useText();
  const { room, about, key, address = linkForOthers(''), change, problem } = host;
  const link = `${address}/class/${room.id}#${key}`;
  return (
    <Dialog title={t('settings')} onClose={onClose}>
      <SettingsFields settings={{ ...about, rankBy: room.rankBy }} isLive={room.kind === 'class'} onChange={change} />
      <Problem text={problem} />
      <CopyLink label={t('privateLink')} link={link} />
      <p className="text-sm text-soft">{t('privateLink.hint')}</p>
      <details className="panel shrink-0 rounded-2xl px-3 open:pb-3">
        <summary className="py-2.5 font-bold">{t('privateLink.qr')}</summary>
        <Qr link={link} label={t('privateLink.qrLabel')} className="mx-auto size-44" />
      </details>
      <Button onClick={onClose}>{t('done')}</Button>
    </Dialog>
  );
}

/** The buttons that every kind of class has in its header. */
export function Controls({ host }: { host: Host }): ReactNode {
  const t = useText();
  const { locked } = host.room;
  const [dialog, setDialog] = useState<'pupils' | 'settings'>();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <IconButton
        icon={locked ? Lock : LockOpen}
        label={t(locked ? 'unlock' : 'lock')}
        onClick={() => host.change({ locked: !locked })}
      />
      <IconButton icon={Users} label={t('pupils')} aria-haspopup="dialog" onClick={() => setDialog('pupils')} />
      <IconButton icon={Settings} label={t('settings')} aria-haspopup="dialog" onClick={() => setDialog('settings')} />
      {dialog === 'pupils' && <PupilsDialog host={host} onClose={close} />}
      {dialog === 'settings' && <SettingsDialog host={host} onClose={close} />}
    </>
  );
}
