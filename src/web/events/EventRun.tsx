import { useEffect, type ReactNode } from 'react';
import { Redirect, useLocation } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { countRight } from '#core/rules.ts';
import { LivePlay } from '../live/LivePlay.tsx';
import { useRoom } from '../live/use-room.ts';
import { Loading } from '../ui/Loading.tsx';
import type { Ticket, Visit } from './visit.ts';

function Seated({ id, ticket: { token, attempt, best } }: { id: string; ticket: Ticket }): ReactNode {
  const [, navigate] = useLocation();
  const live = useRoom(token);
  const { link, run, status, starting } = live;
  // LivePlay starts only a seat's first run, and would take an earlier one for this one's result.
  const mustStart = run !== undefined && run.attempt < attempt && status === 'online' && !starting;
  useEffect(() => {
    if (mustStart) link.start();
  }, [link, mustStart]);

  function showResult(): void {
    const { score = 0, items = [] } = run?.outcome ?? {};
    const right = countRight(items);
    const result = { runId: run?.id ?? '', score, right, asked: items.length, isBest: score > best };
    navigate(`/${id}`, { replace: true, state: { result } satisfies Visit });
  }
  if (mustStart) return <Loading />;
  return <LivePlay live={live} onDone={showResult} />;
}

/** Only Play on the event's page leads here, so neither a reload nor a link starts a run. */
export function EventRun({ id }: { id: string }): ReactNode {
  const ticket = useHistoryState<Visit | null>()?.ticket;
  return ticket ? <Seated id={id} ticket={ticket} /> : <Redirect replace to={`/${id}`} />;
}
