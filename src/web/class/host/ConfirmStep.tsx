import type { ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useText } from '../text.ts';

interface Props {
  what: 'end' | 'close' | 'reopen' | 'delete';
  onConfirm(): void;
  onClose(): void;
}

export function ConfirmStep({ what, onConfirm, onClose }: Props): ReactNode {
  const t = useText();
  return (
    <Dialog title={t(what)} onClose={onClose}>
      <p className="text-center text-soft">{t(`${what}.text`)}</p>
      <Button look="outline" onClick={onClose}>
        {t('cancel')}
      </Button>
      <Button
        look={what === 'reopen' ? 'primary' : 'danger'}
        onClick={() => {
          onClose();
          onConfirm();
        }}
      >
        {t(what)}
      </Button>
    </Dialog>
  );
}
