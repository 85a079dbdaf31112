import type { ReactNode } from 'react';
import { Check, Download, LifeBuoy } from 'lucide-react';
import { linkForOthers } from '../online/server-address.ts';
import { Button } from '../ui/Button.tsx';
import { download } from '../ui/download.ts';
import { Step } from './Step.tsx';
import { useText } from './text.ts';

export interface NewCode {
  username: string;
  recoveryCode: string;
}

export function RecoveryCode({ username, recoveryCode, onDone }: NewCode & { onDone(): void }): ReactNode {
  const t = useText();
  const lines = [
    linkForOthers(''),
    `${t('field.username')}: ${username}`,
    `${t('field.recoveryCode')}: ${recoveryCode}`,
  ];
  const save = (): void => download('deckade-recovery.txt', new Blob([lines.join('\n'), '\n'], { type: 'text/plain' }));
  return (
    <Step title={t('code.title')} icon={LifeBuoy} intro={t('code.intro')}>
      <p className="rounded-2xl border-2 border-dashed border-accent bg-raised px-2 py-4 text-center">
        <span className="block text-sm text-soft">{username}</span>
        <code translate="no" className="font-mono text-xl font-bold select-all sm:text-2xl">
          {recoveryCode}
        </code>
      </p>
      <p className="text-sm text-soft">{t('code.note')}</p>
      <Button look="outline" icon={Download} onClick={save}>
        {t('code.save')}
      </Button>
      <Button big icon={Check} onClick={onDone}>
        {t('code.done')}
      </Button>
    </Step>
  );
}
