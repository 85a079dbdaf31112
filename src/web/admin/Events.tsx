import { useState, type ReactNode } from 'react';
import { CalendarPlus, CalendarX, Flag } from 'lucide-react';
import { Link, Route, Switch } from 'wouter';
import type { GameEvent } from '#api/events.ts';
import { Emblem, Timing } from '../events/parts.tsx';
import { useText as useEventText } from '../events/text.ts';
import { Listed } from '../friends/parts.tsx';
import { useLanguage } from '../i18n/text.ts';
import { call } from '../online/client.ts';
import { useRemote, type Remote } from '../online/remote.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { tileOf } from '../registry.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { NewEvent } from './NewEvent.tsx';
import { useText } from './text.ts';

const STATUSES = ['active', 'upcoming', 'completed'] as const;

interface RowProps {
  event: GameEvent & { players: number; isWeekly: boolean };
  remote: Remote<{ now: number }>;
}

function Row({ event, remote }: RowProps): ReactNode {
  const { id, game, subject, status, players, isWeekly } = event;
  const t = useText();
  const [isAsked, setAsked] = useState(false);
  const step = status === 'active' ? 'events.end' : 'events.callOff';
  const canEnd = status === 'active' || (status === 'upcoming' && !isWeekly);
  return (
    <li className="panel flex flex-wrap items-center gap-3 rounded-2xl p-2">
      <Emblem event={event} />
      <p className="min-w-0 grow-100 basis-48">
        <Link to={`~/events/${id}`} className="text-link font-display text-lg font-extrabold">
          {subject.title}
        </Link>{' '}
        <span className="block text-sm text-soft">
          {tileOf(game)?.name} · {t(isWeekly ? 'events.weekly' : 'events.byHand')}
          {status !== 'upcoming' && ` · ${t('events.players', { count: players })}`}
        </span>{' '}
        <span className="block text-sm text-soft">
          <Timing event={event} remote={remote} />
        </span>
      </p>
      {canEnd && (
        <Button
          look="outline"
          icon={status === 'active' ? Flag : CalendarX}
          className="grow"
          onClick={() => setAsked(true)}
        >
          {t(step)}
        </Button>
      )}
      {isAsked && (
        <Confirm
          title={t(step)}
          text={t(`${step}.text`, { title: subject.title })}
          action={t(step)}
          run={() => call('POST /api/admin/events/:id/end', { params: { id } })}
          onDone={remote.reload}
          onClose={() => setAsked(false)}
        />
      )}
    </li>
  );
}

function List(): ReactNode {
  const t = useText();
  const inEvents = useEventText();
  const remote = useRemote(['event'], 'GET /api/admin/events', { query: { language: useLanguage() } });
  return (
    <>
      <div className="flex flex-wrap items-center gap-3">
        <p className="grow-100 basis-64 text-soft">{t('events.intro')}</p>
        <LinkButton icon={CalendarPlus} to="/new" className="grow">
          {t('events.new')}
        </LinkButton>
      </div>
      <RemoteView remote={remote}>
        {({ events }) =>
          STATUSES.map((status) => (
            <Listed key={status} title={inEvents(status)}>
              {events.flatMap((event) =>
                event.status === status ? <Row key={event.id} event={event} remote={remote} /> : [],
              )}
            </Listed>
          ))
        }
      </RemoteView>
    </>
  );
}

export function Events(): ReactNode {
  return (
    <Switch>
      <Route path="/new" component={NewEvent} />
      <Route component={List} />
    </Switch>
  );
}
