import { useState, type ReactNode } from 'react';
import { WifiOff } from 'lucide-react';
import type { SeatView } from '#api/live.ts';
import { callAsVisitor } from '../../online/client.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Critter } from '../parts/Critter.tsx';
import { Name } from '../parts/Name.tsx';
import { colourOf, useTeamName, type Who } from '../parts/teams.ts';
import { useText } from '../text.ts';
import type { Host } from './Hosting.tsx';
import { PupilDialog } from './PupilDialog.tsx';

export const whoOf = ({ number, team }: SeatView): Who => ({ seat: number, team });

/** Everyone in the class, team by team. Choosing a pupil opens what the host can do for them. */
export function PupilGrid({ host }: { host: Host }): ReactNode {
  const t = useText();
  const teamName = useTeamName();
  const { seats, away } = host.live;
  const [chosenNumber, setChosenNumber] = useState<number>();
  const chosen = seats.find(({ number }) => number === chosenNumber);
  const isLive = host.room.kind === 'class';
  return (
    <>
      <ul aria-label={t('pupils')} className="grid grid-cols-[repeat(auto-fill,minmax(min(11.5rem,45%),1fr))] gap-2">
        {seats
          .toSorted((a, b) => (a.team ?? 0) - (b.team ?? 0))
          .map((seat) => (
            <li key={seat.number} className="animate-pop">
              <button
                type="button"
                aria-haspopup="dialog"
                onClick={() => setChosenNumber(seat.number)}
                style={{ borderColor: colourOf(whoOf(seat), 58) }}
                className="pressable flex min-h-13 w-full items-center gap-2 rounded-2xl border-2 border-b-4 bg-raised px-2 text-left"
              >
                <Critter who={whoOf(seat)} />
                <span className="min-w-0 grow">
                  <span className="block font-display font-bold sm:text-lg">
                    <Name name={seat.name} />
                  </span>
                  {seat.team && (
                    <span className="block truncate text-xs leading-tight text-soft"> {teamName(seat.team)}</span>
                  )}
                </span>
                {isLive && away.has(seat.number) && (
                  <WifiOff role="img" aria-label={t('away')} className="size-4 shrink-0 text-gold" />
                )}
              </button>
            </li>
          ))}
      </ul>
      {chosen && <PupilDialog host={host} seat={chosen} onClose={() => setChosenNumber(undefined)} />}
    </>
  );
}

export function PupilsDialog({ host, onClose }: { host: Host; onClose(): void }): ReactNode {
  const t = useText();
  const { key, live, hosted, watch, reload } = host;
  async function letBack(seat: number): Promise<void> {
    await watch(callAsVisitor('POST /api/classes/host/seat', { body: { key, seat, status: 'removed' } }));
    reload();
  }
  return (
    <Dialog wide title={t('pupilCount', { count: live.seats.length })} onClose={onClose}>
      <div className="-m-1 flex min-h-0 flex-col gap-2 overflow-y-auto p-1 *:shrink-0">
        <PupilGrid host={host} />
        {hosted.banned.map(({ seat, name }) => (
          <Button key={seat} look="plain" onClick={() => letBack(seat)}>
            {t('unban', { name })}
          </Button>
        ))}
      </div>
      <Button className="shrink-0" onClick={onClose}>
        {t('done')}
      </Button>
    </Dialog>
  );
}
