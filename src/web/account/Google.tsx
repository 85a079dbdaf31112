import { useEffect, useId, useState, type ReactNode } from 'react';
import { CircleAlert } from 'lucide-react';
import { Redirect } from 'wouter';
import { refuse, type Result } from '#core/result.ts';
import { callAsVisitor, type Answer } from '../online/client.ts';
import { IS_PHONE_APP } from '../phone/platform.ts';
import { siteUrl } from '../shell/content.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Loading } from '../ui/Loading.tsx';
import { updatePlayer } from './account.ts';
import { Arrival } from './Arrival.tsx';
import { useFaultText } from './faults.ts';
import { Form } from './Form.tsx';
import { Step } from './Step.tsx';
import { useText } from './text.ts';

/** In sessionStorage, so only this tab can finish what it started. */
const TICKET_KEY = 'deckade.google';

export async function goToGoogle(purpose: 'sign-in' | 'link', password?: string): Promise<Result<unknown>> {
  // Google refuses to sign anyone in from inside an app's web view.
  if (IS_PHONE_APP) return refuse('google_in_app');
  const returnTo = new URL(siteUrl('/account/google'), location.href).href;
  const started = await callAsVisitor('POST /api/google/start', { body: { purpose, returnTo, password } });
  if (!started.ok) return started;
  try {
    sessionStorage.setItem(TICKET_KEY, started.value.ticket);
  } catch {
    return refuse('storage_blocked');
  }
  location.assign(started.value.url);
  return started;
}

/** False only once the server has said that it has no keys. */
export function useHasGoogle(): boolean {
  const [hasGoogle, setHasGoogle] = useState(true);
  useEffect(
    () => void callAsVisitor('GET /api/server').then((server) => server.ok && setHasGoogle(server.value.google)),
    [],
  );
  return hasGoogle;
}

export function GoogleButton(): ReactNode {
  const t = useText();
  const reasonId = useId();
  if (useHasGoogle())
    return <Form look="outline" action={t('google.continue')} onSubmit={() => goToGoogle('sign-in')} />;
  return (
    <div className="flex flex-col gap-1">
      <Button look="outline" disabled aria-describedby={reasonId}>
        {t('google.continue')}
      </Button>
      <p id={reasonId} className="text-center text-sm text-soft">
        {t('fault.google_off')}
      </p>
    </div>
  );
}

type Finished = Answer<'POST /api/google/finish'>;

async function finish(): Promise<Finished> {
  const [ticket, answer] = [sessionStorage.getItem(TICKET_KEY), location.search];
  sessionStorage.removeItem(TICKET_KEY);
  history.replaceState(null, '', location.pathname);
  if (!ticket) return refuse('google_refused');
  const finished = await callAsVisitor('POST /api/google/finish', { body: { ticket, answer } });
  if (!finished.ok) return finished;
  updatePlayer(finished.value.player);
  return finished;
}

/** Where Google sends the browser back to. */
export function GoogleReturn(): ReactNode {
  const t = useText();
  const faultText = useFaultText();
  const [finished, setFinished] = useState<Finished>();
  useEffect(() => void finish().then(setFinished, () => setFinished(refuse('google_refused'))), []);
  if (!finished) return <Loading />;
  if (!finished.ok)
    return (
      <Step title="Google" icon={CircleAlert} intro={faultText(finished)}>
        <LinkButton to="/">{t('toProfile')}</LinkButton>
      </Step>
    );
  const { token, player } = finished.value;
  return token ? <Arrival session={{ token, player }} /> : <Redirect to="/" replace />;
}
