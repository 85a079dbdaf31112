import { useState, type ReactNode } from 'react';
import { Link2, Link2Off, LockOpen } from 'lucide-react';
import { Link } from 'wouter';
import type { OwnRunLink } from '#api/run-links.ts';
import type { Failure } from '#core/result.ts';
import { announce } from '../feedback/announcer.ts';
import { Problem } from '../friends/parts.tsx';
import { useFormat } from '../i18n/format.ts';
import { call } from '../online/client.ts';
import { useRefusalText } from '../online/refusals.ts';
import { useRemote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { titleLanguage } from '../play/title-language.ts';
import { tileOf } from '../registry.ts';
import { IconButton, LinkButton } from '../ui/Button.tsx';
import { Chip } from '../ui/Chip.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Page } from '../ui/Page.tsx';
import { useText } from './text.ts';

function Row({ link, onEnd }: { link: OwnRunLink; onEnd(): void }): ReactNode {
  const t = useText();
  const format = useFormat();
  const tile = tileOf(link.game);
  return (
    <li className="panel flex items-center gap-3 rounded-2xl p-2">
      <Link to={`/${link.key}`} className="flex min-w-0 grow items-center gap-3 rounded-xl">
        <img src={tile?.art} alt={tile?.name} className="size-14 shrink-0 rounded-xl object-cover" />
        <span className="min-w-0 grow leading-tight">
          <span lang={titleLanguage(link)} className="block truncate font-bold">
            {link.subject.title}
          </span>
          <span className="mb-1 block text-sm text-soft">{t('until', { date: format.day(link.expiresAt) })}</span>
          {link.opensDeck && (
            <Chip icon={LockOpen} tone="gold">
              {t('deckIsOpen')}
            </Chip>
          )}
        </span>
        <span className="font-display text-2xl font-extrabold">{format.number(link.mark.score)}</span>
      </Link>
      <IconButton icon={Link2Off} label={t('endOne', { title: link.subject.title })} onClick={onEnd} />
    </li>
  );
}

export function OwnLinks(): ReactNode {
  const t = useText();
  const refusalText = useRefusalText();
  const remote = useRemote([], 'GET /api/run-links');
  const [fault, setFault] = useState<Failure>();
  async function end({ key }: OwnRunLink): Promise<void> {
    const ended = await call('DELETE /api/run-links/:key', { params: { key } });
    setFault(ended.ok ? undefined : ended);
    if (!ended.ok) return;
    announce(t('noLink.ended'));
    document.querySelector('h1')?.focus();
    remote.reload();
  }
  return (
    <Page title={t('links')} back="~/history">
      <Problem text={fault && refusalText(fault)} />
      <RemoteView remote={remote}>
        {({ links }) =>
          links.length === 0 ? (
            <Empty icon={Link2} text={t('noLinks')}>
              <LinkButton to="~/history">{t('toHistory')}</LinkButton>
            </Empty>
          ) : (
            <ul className="flex flex-col gap-2">
              {links.map((link) => (
                <Row key={link.key} link={link} onEnd={() => end(link)} />
              ))}
            </ul>
          )
        }
      </RemoteView>
    </Page>
  );
}
