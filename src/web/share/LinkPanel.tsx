import { useEffect, useRef, type ReactNode } from 'react';
import { Check, Copy, Link2, Link2Off, LockOpen } from 'lucide-react';
import type { Failure } from '#core/result.ts';
import { announce } from '../feedback/announcer.ts';
import { useFormat } from '../i18n/format.ts';
import { mayWorkLater } from '../online/client.ts';
import { useRefusalText } from '../online/refusals.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { isOnOwnComputer } from '../ui/share.ts';
import { useShareField } from '../ui/use-share-field.ts';
import { useText } from './text.ts';
import type { Linking } from './use-link.ts';

const WORDED = [
  'ended',
  'unreachable',
  'not_found',
  'private_deck',
  'too_many_links',
  'not_checked',
  'not_own_deal',
  'own_questions',
] as const;

function Address({ link, fault, end }: Linking & Required<Pick<Linking, 'link'>>): ReactNode {
  const t = useText();
  const format = useFormat();
  const refusalText = useRefusalText();
  const { field, way, send } = useShareField(link.address, (taken) => {
    if (taken !== 'sheet') announce(t(`sent.${taken}`));
  });
  return (
    <>
      <div className="flex gap-2">
        <input {...field} aria-label={t('address')} className="field min-w-0 text-sm" />
        <IconButton icon={way === 'clipboard' ? Check : Copy} label={t('sendLink')} onClick={send} />
        <IconButton icon={Link2Off} label={t('end')} onClick={end} />
      </div>
      {way && way !== 'sheet' && <p className="font-bold text-good">{t(`sent.${way}`)}</p>}
      {fault && (
        <p role="alert" className="font-bold text-bad">
          {refusalText(fault)}
        </p>
      )}
      <p className="text-soft">
        {t('about', { date: format.day(link.expiresAt) })}{' '}
        {link.opensDeck && <b className="text-gold">{t('opensDeck')}</b>}
      </p>
      {isOnOwnComputer(link.address) && <p className="text-gold">{t('ownComputer')}</p>}
    </>
  );
}

function NoLink({ fault, isBusy, make }: Linking & { fault: Failure }): ReactNode {
  const t = useText();
  const refusalText = useRefusalText();
  const worded = WORDED.find((code) => code === fault.code);
  const asksConsent = fault.code === 'private_deck';
  return (
    <>
      <p className={asksConsent ? 'text-gold' : 'text-soft'}>{worded ? t(`noLink.${worded}`) : refusalText(fault)}</p>
      {(asksConsent || mayWorkLater(fault) || ['ended', 'not_found'].includes(fault.code)) && (
        <Button
          look="outline"
          icon={asksConsent ? LockOpen : Link2}
          aria-disabled={isBusy}
          onClick={() => make(asksConsent)}
        >
          {t(isBusy ? 'making' : asksConsent ? 'consent' : 'make')}
        </Button>
      )}
    </>
  );
}

/** The link that goes with a card, or why there is none. */
export function LinkPanel({ linking }: { linking: Linking }): ReactNode {
  const t = useText();
  const { link, fault } = linking;
  const heading = useRef<HTMLHeadingElement>(null);
  // Making or ending a link takes away the button that did it.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  });
  return (
    <section aria-live="polite" className="flex flex-col gap-2 text-sm">
      <h3 ref={heading} tabIndex={-1} className="text-lg">
        {t('link')}
      </h3>
      {link && <Address {...linking} link={link} />}
      {!link && (fault ? <NoLink {...linking} fault={fault} /> : <p className="text-soft">{t('making')}</p>)}
    </section>
  );
}
