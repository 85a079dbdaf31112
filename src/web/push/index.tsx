import { useEffect, useState, type ReactNode } from 'react';
import { BellOff, BellRing, RotateCw, Send } from 'lucide-react';
import type { Failure, Result } from '#core/result.ts';
import { useRefusalText } from '../online/refusals.ts';
import { useRemote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { CURRENT_PLAYER_ID } from '../storage/players.ts';
import { Button } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { State } from './State.tsx';
import { changeWishes, sendTest, turnOff, turnOn } from './subscription.ts';
import { obstacleIn, thisBrowser } from './support.ts';
import { Switches } from './Switches.tsx';
import { useText } from './text.ts';
import { USUAL_WISHES, useSubscriber, type Wishes } from './wishes.ts';

const OWN_REFUSALS = [
  'not_allowed',
  'browser_failed',
  'storage_blocked',
  'not_subscribed',
  'unknown_push_service',
  'push_failed',
] as const;

/** Turns push on, for a player who has a server. */
function Offer({ onTurnOn }: { onTurnOn(): void }): ReactNode {
  const t = useText();
  return (
    <RemoteView remote={useRemote([], 'GET /api/push/key')}>
      {() => (
        <Button big icon={BellRing} onClick={onTurnOn}>
          {t('turnOn')}
        </Button>
      )}
    </RemoteView>
  );
}

export default function PushScreen(): ReactNode {
  const t = useText();
  const commonText = useRefusalText();
  const wishes = useSubscriber((known) => (known?.devicePlayerId === CURRENT_PLAYER_ID ? known : undefined));
  const [browser, setBrowser] = useState(thisBrowser);
  const [status, setStatus] = useState<{ text: string; isBad?: boolean; isBusy?: boolean }>();
  const obstacle = obstacleIn(browser);

  // The player may come back from the browser's settings.
  useEffect(() => {
    const look = (): void => setBrowser(thisBrowser());
    addEventListener('focus', look);
    return () => removeEventListener('focus', look);
  }, []);

  function refusalText(refusal: Failure): string {
    const own = OWN_REFUSALS.find((code) => code === refusal.code);
    return own ? t(`refusal.${own}`, { detail: refusal.detail ?? '' }) : commonText(refusal);
  }

  async function attempt(action: () => Promise<Result<unknown>>, doneText = ''): Promise<void> {
    if (status?.isBusy) return;
    setStatus({ text: t('working'), isBusy: true });
    const result = await action();
    setBrowser(thisBrowser());
    setStatus(result.ok ? { text: doneText } : { text: refusalText(result), isBad: true });
  }

  async function save(changed: Wishes): Promise<void> {
    const saved = await changeWishes(changed);
    if (saved.ok) setStatus(undefined);
    else setStatus({ text: saved.code === 'unreachable' ? t('savedHere') : refusalText(saved), isBad: true });
  }

  const isOn = !obstacle && wishes !== undefined;
  return (
    <Page title={t('title')} back="~/settings">
      <State name={obstacle ?? (isOn ? 'on' : 'off')}>
        {obstacle === 'denied' && (
          <Button look="outline" icon={RotateCw} onClick={() => location.reload()}>
            {t('lookAgain')}
          </Button>
        )}
        {!obstacle && !isOn && <Offer onTurnOn={() => void attempt(turnOn)} />}
        {isOn && (
          <div className="flex flex-wrap gap-2 *:grow">
            <Button icon={Send} onClick={() => void attempt(sendTest, t('test.sent'))}>
              {t('test')}
            </Button>
            <Button look="outline" icon={BellOff} onClick={() => void attempt(turnOff)}>
              {t('turnOff')}
            </Button>
          </div>
        )}
        <output className={`text-sm font-bold empty:sr-only ${status?.isBad ? 'text-bad' : 'text-soft'}`}>
          {(!obstacle && status?.text) || undefined}
        </output>
      </State>
      <Switches wishes={wishes ?? USUAL_WISHES} onChange={isOn ? (changed) => void save(changed) : undefined} />
      <p className="px-1 text-sm text-soft">{t('sharedDevice')}</p>
    </Page>
  );
}
