import { useState, type ReactNode } from 'react';
import { DoorOpen, Trophy } from 'lucide-react';
import type { SeatView } from '#api/live.ts';
import { Critter } from '../class/parts/Critter.tsx';
import { useTeamName } from '../class/parts/teams.ts';
import { Interruption } from '../live/Interruption.tsx';
import { LivePlay } from '../live/LivePlay.tsx';
import { useRoom } from '../live/use-room.ts';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Loading } from '../ui/Loading.tsx';
import { Page } from '../ui/Page.tsx';
import { Desk } from './Desk.tsx';
import { forgetSeat } from './seats.ts';
import { useText } from './text.ts';

function Strip({ seat, team, place }: { seat: SeatView; team?: string; place?: number }): ReactNode {
  const t = useText();
  return (
    <p className="mx-auto flex h-7 w-full max-w-2xl shrink-0 items-end gap-1.5 px-4 text-sm font-bold">
      <Critter who={{ seat: seat.number, team: seat.team }} className="size-6" />
      <span className="min-w-0 grow truncate">{team ? `${seat.name} · ${team}` : seat.name}</span>
      {place && (
        <span key={place} className="flex shrink-0 animate-pulse-once items-center gap-1 text-gold">
          <Trophy size={16} /> {t('place', { place })}
        </span>
      )}
    </p>
  );
}

/** A pupil's whole time in a class: waiting, playing, and looking back. */
export function Seated({ code, token }: { code: string; token: string }): ReactNode {
  const t = useText();
  const teamName = useTeamName();
  const live = useRoom(token);
  const { status, room, seat, run, starting } = live;
  const [doneId, setDoneId] = useState<string>();

  if (status === 'removed' || status === 'not_found')
    return (
      <Page title={t('title')} back="/">
        <Empty icon={DoorOpen} text={t(status)}>
          <Button onClick={() => forgetSeat(code)}>{t('joinAgain')}</Button>
        </Empty>
      </Page>
    );
  if (!room || !seat || status === 'replaced')
    return (
      <Page title={t('title')} back="/">
        {status === 'online' || status === 'connecting' ? <Loading /> : <Interruption why={status} link={live.link} />}
      </Page>
    );

  // Homework and a daily wait for the pupil to start.
  const isPlaying = starting || (run ? run.id !== doneId : room.phase === 'playing' && room.kind === 'class');
  if (!isPlaying) return <Desk token={token} live={live} room={room} seat={seat} />;
  const place = room.about.ranksHidden ? undefined : live.place?.place;
  return (
    <LivePlay
      live={live}
      aside={
        room.kind === 'class' && <Strip seat={seat} team={seat.team ? teamName(seat.team) : undefined} place={place} />
      }
      onDone={() => setDoneId(run?.id)}
    />
  );
}
