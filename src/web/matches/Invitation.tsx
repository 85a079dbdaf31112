import type { ReactNode } from 'react';
import { Check, Share2 } from 'lucide-react';
import { announce } from '../feedback/announcer.ts';
import { useRemote } from '../online/remote.ts';
import { linkForOthers } from '../online/server-address.ts';
import { Button } from '../ui/Button.tsx';
import { isOnOwnComputer } from '../ui/share.ts';
import { useShareField } from '../ui/use-share-field.ts';
import { useText } from './text.ts';

export function Invitation({ inviteKey }: { inviteKey: string }): ReactNode {
  const t = useText();
  const site = useRemote([], 'GET /api/server').value?.publicUrl;
  const path = `/matches/join/${inviteKey}`;
  const address = linkForOthers(path, site);
  const { field, way, send } = useShareField(address, (taken) => {
    if (taken === 'clipboard') announce(t('copied'));
  });
  return (
    <div className="flex w-full max-w-md flex-col gap-2">
      <input {...field} aria-label={t('link')} className="field text-sm" />
      <Button big icon={way === 'clipboard' ? Check : Share2} onClick={send}>
        {t(way === 'clipboard' ? 'copied' : 'sendLink')}
      </Button>
      {way === 'by hand' && <output className="text-sm">{t('byHand')}</output>}
      {isOnOwnComputer(address) && <p className="text-sm text-gold">{t('ownComputer')}</p>}
    </div>
  );
}
