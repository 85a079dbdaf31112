import type { ReactNode } from 'react';
import { LockKeyhole, LogIn, RotateCw, ShieldAlert } from 'lucide-react';
import { serverUrl } from '../online/server-address.ts';
import { useSession } from '../online/session.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { useText } from './text.ts';

function Step({ text, typed }: { text: string; typed: string }): ReactNode {
  return (
    <>
      <p className="max-w-sm text-soft">{text}</p>
      <code className="rounded-xl border border-line bg-raised px-4 py-2 select-all">{typed}</code>
    </>
  );
}

/** Says why the server keeps the admin pages shut, and how to open them. */
export function Gate({ needsHttps, onRetry }: { needsHttps: boolean; onRetry(): void }): ReactNode {
  const t = useText();
  const alias = useSession((session) => session?.player.alias ?? '');
  const { port } = new URL(serverUrl('/'), location.href);
  if (needsHttps)
    return (
      <Empty icon={ShieldAlert} text={t('gate.https')}>
        <Step text={t('gate.loopback')} typed={`http://localhost${port && `:${port}`}/admin`} />
      </Empty>
    );
  return (
    <Empty icon={LockKeyhole} text={t('gate.role', { alias })}>
      <Step text={t('gate.command')} typed="deckade admin add NAME" />
      <div className="flex flex-wrap justify-center gap-2">
        <LinkButton icon={LogIn} to="~/account/sign-in">
          {t('gate.signIn')}
        </LinkButton>
        <Button look="outline" icon={RotateCw} onClick={onRetry}>
          {t('gate.retry')}
        </Button>
      </div>
    </Empty>
  );
}
