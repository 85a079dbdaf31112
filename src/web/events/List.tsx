import type { ReactNode } from 'react';
import { ChevronRight, Crown, Medal } from 'lucide-react';
import { Link } from 'wouter';
import type { EventStandings, GameEvent } from '#api/events.ts';
import { Listed } from '../friends/parts.tsx';
import { useLanguage } from '../i18n/text.ts';
import { useRemote, type Remote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { tileOf } from '../registry.ts';
import { Chip } from '../ui/Chip.tsx';
import { Page } from '../ui/Page.tsx';
import { Emblem, Timing } from './parts.tsx';
import { useText } from './text.ts';

const STATUSES = ['active', 'upcoming', 'completed'] as const;

interface RowProps {
  event: GameEvent & { standings: EventStandings };
  remote: Remote<{ now: number }>;
}

function Row({ event, remote }: RowProps): ReactNode {
  const t = useText();
  const { top, own, players } = event.standings;
  const leader = top.find(({ rank }) => rank === 1);
  const isActive = event.status === 'active';
  return (
    <li className="animate-rise">
      <Link
        to={`/${event.id}`}
        className={`panel pressable flex items-center gap-3 ${isActive ? 'border-2 border-gold p-3' : 'rounded-2xl p-2'}`}
      >
        <Emblem event={event} big={isActive} />
        <span className="min-w-0 grow">
          <span
            className={`block font-display leading-tight font-extrabold ${isActive ? 'text-xl sm:text-2xl' : 'text-lg'}`}
          >
            {event.subject.title}
          </span>{' '}
          <span className="block text-sm text-soft">
            <span lang="en">{tileOf(event.game)?.name}</span> ·{' '}
            <span className="inline-block">
              <Timing event={event} remote={remote} />
            </span>
          </span>{' '}
          <span className="mt-1 flex flex-wrap gap-1 empty:hidden">
            {leader && (
              <Chip icon={Crown} tone="gold">
                <span className="sr-only">{t(isActive ? 'leader' : 'winner')} </span>
                <bdi>{leader.player.alias}</bdi>
              </Chip>
            )}
            {own && <Chip icon={Medal}>{t('ownRank', { rank: own.rank, players })}</Chip>}
          </span>
        </span>
        <ChevronRight className="shrink-0 text-soft" />
      </Link>
    </li>
  );
}

export function List(): ReactNode {
  const t = useText();
  const remote = useRemote(['event'], 'GET /api/events', { query: { language: useLanguage() } });
  return (
    <Page title={t('title')} back="~/">
      <p className="text-soft">{t('pitch')}</p>
      <RemoteView remote={remote}>
        {({ events }) =>
          STATUSES.map((status) => (
            <Listed key={status} title={t(status)}>
              {events
                .filter((event) => event.status === status)
                .map((event) => (
                  <Row key={event.id} event={event} remote={remote} />
                ))}
            </Listed>
          ))
        }
      </RemoteView>
    </Page>
  );
}
