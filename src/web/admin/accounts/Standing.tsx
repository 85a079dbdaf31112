import type { ReactNode } from 'react';
import { Ban, ShieldCheck } from 'lucide-react';
import type { Account } from '#api/admin.ts';
import { useText as useAccountText } from '../../account/text.ts';
import { Chip } from '../../ui/Chip.tsx';
import { useText } from '../text.ts';

/** An account's role, and whether it is suspended. */
export function Standing({ account: { role, suspension } }: { account: Account }): ReactNode {
  const t = useText();
  const inAccount = useAccountText();
  return (
    <span className="flex shrink-0 flex-col items-end gap-1 sm:flex-row">
      <Chip icon={role === 'admin' ? ShieldCheck : undefined} tone={role === 'admin' ? 'gold' : 'plain'}>
        {inAccount(`role.${role}`)}
      </Chip>{' '}
      {suspension !== null && (
        <Chip icon={Ban} tone="bad">
          {t('suspended')}
        </Chip>
      )}
    </span>
  );
}
