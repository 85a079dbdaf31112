import { useEffect, useId, useRef, useState, type FormEvent, type ReactNode } from 'react';
import { Plug, Server, ShieldAlert, Unplug } from 'lucide-react';
import { CAN_CHOOSE_SERVER, chooseServer, SERVER } from '../online/server-address.ts';
import { Button } from '../ui/Button.tsx';
import { findServer, type ServerFault } from './find-server.ts';
import { useText } from './text.ts';

type Fault = ServerFault | 'storage_blocked';

function ServerForm(): ReactNode {
  const t = useText();
  const [faultId, headingId] = [useId(), useId()];
  const [typed, setTyped] = useState(SERVER ?? '');
  const [isLooking, setLooking] = useState(false);
  const [fault, setFault] = useState<Fault>();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (location.hash !== '#server') return;
    // After the page's heading has taken the focus.
    requestAnimationFrame(() => {
      field.current?.focus();
      field.current?.scrollIntoView({ block: 'center' });
    });
  }, []);

  function switchTo(origin: string): void {
    if (chooseServer(origin)) location.reload();
    else setFault('storage_blocked');
  }

  async function connect(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isLooking) return;
    setFault(undefined);
    setLooking(true);
    const found = await findServer(typed, location.protocol === 'https:');
    setLooking(false);
    if (found.ok) switchTo(found.value);
    else setFault(found.code);
  }

  return (
    <form aria-labelledby={headingId} onSubmit={connect} className="panel flex flex-col gap-3 p-4">
      <div>
        <h2 id={headingId} className="text-lg">
          {t('server')}
        </h2>
        <p className="text-sm text-soft">{t('serverHint')}</p>
      </div>
      <p className="flex items-center gap-2 font-bold wrap-anywhere">
        <Server size={20} className={`shrink-0 ${SERVER ? 'text-good' : 'text-soft'}`} />
        {SERVER ? t('using', { address: SERVER }) : t('none')}
      </p>
      {SERVER?.startsWith('http:') && (
        <p className="flex gap-2 text-sm text-soft">
          <ShieldAlert size={20} className="shrink-0 text-gold" /> {t('unencrypted')}
        </p>
      )}
      <label className="text-sm font-bold text-soft">
        {t('address')}
        <input
          ref={field}
          className="field mt-1"
          inputMode="url"
          enterKeyHint="go"
          autoCapitalize="none"
          autoComplete="off"
          spellCheck={false}
          placeholder="192.168.1.20:3000"
          aria-invalid={Boolean(fault)}
          aria-describedby={fault && faultId}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      {fault && (
        <p id={faultId} role="alert" className="text-sm font-bold wrap-anywhere text-bad">
          {t(`fault.${fault}`, { origin: location.origin })}
        </p>
      )}
      <div className="flex flex-wrap gap-2 *:grow">
        <Button type="submit" icon={Plug} aria-disabled={isLooking}>
          {t(isLooking ? 'looking' : 'connect')}
        </Button>
        {SERVER && (
          <Button look="outline" icon={Unplug} onClick={() => switchTo('')}>
            {t('disconnect')}
          </Button>
        )}
      </div>
    </form>
  );
}

/** Shows in the phone app and on a static host. A server's own copy of the app talks to that server alone. */
export function ServerSetting(): ReactNode {
  return CAN_CHOOSE_SERVER && <ServerForm />;
}
