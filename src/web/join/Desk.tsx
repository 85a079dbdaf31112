import type { ReactNode } from 'react';
import { Play, Timer, Trophy, WifiOff } from 'lucide-react';
import { aboutOf } from '#api/class-room.ts';
import type { RoomView, SeatView } from '#api/live.ts';
import { Critter } from '../class/parts/Critter.tsx';
import { DailyBoard } from '../class/parts/DailyBoard.tsx';
import { useScheduleText } from '../class/parts/schedule.ts';
import { useTeamName } from '../class/parts/teams.ts';
import { useVisit } from '../class/parts/use-visit.ts';
import type { Live } from '../live/use-room.ts';
import { RemoteView } from '../online/RemoteView.tsx';
import { Confetti } from '../play/Confetti.tsx';
import { useHoldUpdates } from '../shell/busy.ts';
import { Button } from '../ui/Button.tsx';
import { Chip } from '../ui/Chip.tsx';
import { Page } from '../ui/Page.tsx';
import { GameBanner } from './GameBanner.tsx';
import { useCollecting } from './OwnGains.tsx';
import { RoundReview } from './RoundReview.tsx';
import { useText } from './text.ts';

const PODIUM_PLACES = 3;

interface Props {
  token: string;
  live: Live;
  room: RoomView;
  seat: SeatView;
}

function Assigned({ live: { run, link }, room }: Pick<Props, 'live' | 'room'>): ReactNode {
  const t = useText();
  const schedule = useScheduleText(room);
  const { daily } = aboutOf(room);
  const left = room.phase === 'playing' ? room.attempts - (run?.attempt ?? 0) : 0;
  return (
    <>
      <p className="text-soft">{schedule}</p>
      {left > 0 && (
        <Button big icon={Play} className="w-full" onClick={() => link.start()}>
          {run ? t('tryAgain', { count: left }) : t(daily ? 'playToday' : 'start')}
        </Button>
      )}
      {left <= 0 && daily && !daily.isOver && <p className="font-bold">{t('comeBack')}</p>}
    </>
  );
}

/** What a pupil sees while not playing: who they are, what comes next, and what they missed. */
export function Desk({ token, live, room, seat }: Props): ReactNode {
  const t = useText();
  const teamName = useTeamName();
  const { run, status } = live;
  const { phase, round, kind, about } = room;
  const results = useVisit(JSON.stringify([phase, round, about, run?.id]), 'POST /api/classes/pupil/results', {
    body: { token },
  });
  const place = run && !about.ranksHidden ? live.place : undefined;
  const waitingFor = phase === 'ending' ? 'playing' : phase;
  useHoldUpdates();
  useCollecting(results.value?.rounds);
  return (
    <Page title={room.subject.title} back="/">
      {phase === 'results' && place && place.place <= PODIUM_PLACES && Boolean(run?.outcome?.score) && <Confetti />}
      <section className="panel flex animate-rise flex-col items-center gap-2 bg-linear-to-b from-accent/15 to-transparent p-4 text-center">
        <div className="class-bob">
          <Critter who={{ seat: seat.number, team: seat.team }} className={run ? 'size-20' : 'size-32'} />
        </div>
        <h2 className="max-w-full text-3xl">{seat.name}</h2>
        {place?.of && (
          <p
            key={place.place}
            className="flex animate-pop items-center gap-2 font-display text-3xl font-extrabold text-gold"
          >
            <Trophy size={28} /> {t('placeOf', { place: place.place, of: place.of })}
          </p>
        )}
        <div className="flex flex-wrap justify-center gap-2 empty:hidden">
          {seat.team && <Chip>{teamName(seat.team)}</Chip>}
          {seat.timeFactor > 1 && phase === 'lobby' && (
            <Chip icon={Timer}>{t('extraTime', { factor: seat.timeFactor })}</Chip>
          )}
          {status !== 'online' && (
            <Chip icon={WifiOff} tone="gold">
              {t('reconnecting')}
            </Chip>
          )}
        </div>
        {kind === 'class' ? (
          <output className="text-soft">{t(`wait.${waitingFor}`)}</output>
        ) : (
          <Assigned live={live} room={room} />
        )}
      </section>
      {!run && <GameBanner game={room.game} title={room.subject.title} />}
      <RemoteView remote={results}>
        {({ rounds, boards }) => (
          <>
            {boards && <DailyBoard boards={boards} ownSeat={seat.number} />}
            {rounds.map((own, index) => (
              <RoundReview
                key={own.round}
                roomId={room.id}
                token={token}
                own={own}
                runId={own.round === round ? run?.id : undefined}
                isOneOfMany={rounds.length > 1 || own.round !== round}
                offersDeck={rounds.findIndex(({ subject }) => subject.id === own.subject.id) === index}
              />
            ))}
          </>
        )}
      </RemoteView>
    </Page>
  );
}
