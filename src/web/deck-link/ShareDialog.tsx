import { Suspense, useState, type ReactNode } from 'react';
import { Check, Link2, Link2Off, RefreshCw, Share2 } from 'lucide-react';
import type { DeckLink } from '#api/deck-links.ts';
import { refuse, type Failure, type Result } from '#core/result.ts';
import { runJob } from '../decks/worker/client.ts';
import { announce } from '../feedback/announcer.ts';
import { useFormat } from '../i18n/format.ts';
import { call, ensureSession } from '../online/client.ts';
import { useRemote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { linkForOthers } from '../online/server-address.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { isOnOwnComputer } from '../ui/share.ts';
import { useShareField } from '../ui/use-share-field.ts';
import { useFaultText, useText } from './text.ts';

function Address({ link: { key, sharedAt }, site }: { link: DeckLink; site?: string }): ReactNode {
  const t = useText();
  const format = useFormat();
  const path = `/deck-link/${key}`;
  const address = linkForOthers(path, site);
  const { field, way, send } = useShareField(address, (taken) => {
    if (taken === 'clipboard') announce(t('copied'));
  });
  return (
    <>
      <input {...field} aria-label={t('address')} className="field text-sm" />
      {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- it takes the place of the button that had the focus */}
      <Button autoFocus icon={way === 'clipboard' ? Check : Share2} onClick={send}>
        {t(way === 'clipboard' ? 'copied' : 'send')}
      </Button>
      {way === 'by hand' && <output className="text-center text-sm">{t('byHand')}</output>}
      {isOnOwnComputer(address) && <p className="text-center text-sm text-gold">{t('ownComputer')}</p>}
      <output className="text-center text-sm text-soft">{t('asOf', { time: format.dateTime(sharedAt) })}</output>
    </>
  );
}

function Controls({ deckId, known, site }: { deckId: string; known?: DeckLink; site?: string }): ReactNode {
  const t = useText();
  const faultText = useFaultText();
  const [{ link, fault, isBusy, done }, setState] = useState<{
    link?: DeckLink;
    fault?: Failure;
    isBusy?: boolean;
    done?: 'updated' | 'ended';
  }>({ link: known });

  async function change(work: () => Promise<Result<DeckLink | undefined>>): Promise<void> {
    if (isBusy) return;
    setState({ link, isBusy: true });
    const changed = await work().catch(() => refuse('unreachable'));
    if (!changed.ok) setState({ link, fault: changed });
    else setState({ link: changed.value, done: link && (changed.value ? 'updated' : 'ended') });
  }
  const upload = (): Promise<void> =>
    change(async () => {
      const session = await ensureSession();
      return session.ok ? runJob('shareDeck', { deckId, token: session.value.token }) : session;
    });
  const end = (): Promise<void> =>
    change(async () => {
      const ended = await call('DELETE /api/decks/:deckId/link', { params: { deckId } });
      return ended.ok ? { ok: true, value: undefined } : ended;
    });

  return (
    <>
      <p className="text-center text-soft">{t('about')}</p>
      {link && <Address link={link} site={site} />}
      <Button
        look={link ? 'outline' : 'primary'}
        icon={link ? RefreshCw : Link2}
        aria-disabled={isBusy}
        onClick={upload}
      >
        {t(isBusy ? 'working' : link ? 'update' : 'create')}
      </Button>
      {link && (
        <Button look="danger" icon={Link2Off} aria-disabled={isBusy} onClick={end}>
          {t('end')}
        </Button>
      )}
      <output className={`text-center text-sm font-bold empty:hidden ${fault ? 'text-bad' : 'text-good'}`}>
        {fault ? faultText(fault) : done && t(done)}
      </output>
    </>
  );
}

export default function ShareDialog({ deckId, onClose }: { deckId: string; onClose(): void }): ReactNode {
  const t = useText();
  const remote = useRemote([], 'GET /api/decks/:deckId/link', { params: { deckId } });
  const server = useRemote([], 'GET /api/server');
  return (
    <Dialog title={t('shareTitle')} onClose={onClose}>
      <Suspense>
        <RemoteView remote={remote}>
          {({ link }) => <Controls deckId={deckId} known={link} site={server.value?.publicUrl} />}
        </RemoteView>
      </Suspense>
      <Button look="plain" onClick={onClose}>
        {t('close')}
      </Button>
    </Dialog>
  );
}
