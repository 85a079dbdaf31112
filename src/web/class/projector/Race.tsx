import type { ReactNode } from 'react';
import { Flame, Pause, WifiOff } from 'lucide-react';
import type { Progress, SeatView } from '#api/live.ts';
import { placesOf } from '#api/standings.ts';
import { sum } from '#core/lists.ts';
import { useFormat } from '../../i18n/format.ts';
import { CountUp } from '../../ui/CountUp.tsx';
import { Figures } from '../../ui/Figures.tsx';
import type { Host } from '../host/Hosting.tsx';
import { whoOf } from '../host/Pupils.tsx';
import { Code, Qr, typedAddress } from '../host/WayIn.tsx';
import { Critter } from '../parts/Critter.tsx';
import { Name } from '../parts/Name.tsx';
import { colourOf } from '../parts/teams.ts';
import { useText } from '../text.ts';
import { RoundClock } from './RoundClock.tsx';
import { TeamScores } from './TeamScores.tsx';

const LANES = { fewest: 5, most: 8 };
/** The track is at least this long, so that the first answer does not reach its end. */
const SHORTEST_TRACK = 8;
const HOT_STREAK = 3;
const MOST_IN_CROWD = 72;

interface Runner {
  seat: SeatView;
  place: number;
  /** What the class is ranked by. */
  value: number;
  right: number;
  answered: number;
  streak: number;
  isDone: boolean;
}

/** Best first. */
function runnersOf({ live: { seats, progress }, room: { rankBy } }: Host): Runner[] {
  const rowOf = ({ number }: SeatView): Progress => progress.get(number) ?? [number, 0, 0, 0, 0, 0];
  const places = placesOf(rankBy, seats.map(rowOf));
  return seats
    .map((seat) => {
      const [, score, right, answered, streak, done] = rowOf(seat);
      const value = rankBy === 'right' ? right : score;
      return { seat, place: places.get(seat.number) ?? 0, value, right, answered, streak, isDone: done === 1 };
    })
    .toSorted((a, b) => a.place - b.place);
}

function Lane({ runner: { seat, place, value, streak }, share }: { runner: Runner; share: number }): ReactNode {
  const t = useText();
  const format = useFormat();
  return (
    <div className="flex size-full animate-rise items-center gap-3 py-1">
      <span
        className={`w-8 shrink-0 text-center font-display text-3xl font-extrabold ${place === 1 ? 'text-gold' : 'text-soft'}`}
      >
        {value > 0 && format.number(place)}
      </span>
      <span className="w-28 shrink-0 font-display text-lg font-bold md:w-44 md:text-2xl">
        <Name name={seat.name} />
      </span>
      <div className="h-full max-h-20 min-w-0 grow overflow-x-clip rounded-2xl bg-surface pr-24 pl-2">
        <div
          className="relative h-full transition-transform duration-700 ease-spring"
          style={{ transform: `translateX(${share * 100}%)` }}
        >
          <div
            className="class-stripes absolute inset-y-[22%] right-[calc(100%-1.5rem)] w-[120%] min-w-12"
            style={{ backgroundColor: colourOf(whoOf(seat), 55) }}
          />
          <div className="absolute inset-y-0 left-0 flex items-center gap-1.5">
            <Critter key={value} who={whoOf(seat)} className="class-hop size-13" />
            <span className="font-display text-2xl font-extrabold">{format.number(value)}</span>
          </div>
        </div>
      </div>
      <span className="flex w-12 shrink-0 items-center font-display text-xl font-extrabold text-accent-ink max-sm:hidden">
        {streak >= HOT_STREAK && (
          <>
            <Flame role="img" aria-label={t('streak')} className="size-6 shrink-0 animate-flicker fill-accent" />
            {format.number(streak)}
          </>
        )}
      </span>
    </div>
  );
}

function Leaders({ runners }: { runners: readonly Runner[] }): ReactNode {
  const t = useText();
  const leaders = runners.slice(0, LANES.most);
  const lanes = Math.max(LANES.fewest, leaders.length);
  const length = Math.max(SHORTEST_TRACK, ...leaders.map(({ value }) => value * 1.1));
  // A lane keeps its place in the page and only slides, since moving an element would cut its animation short.
  const bySeat = [...leaders.entries()].toSorted(([, a], [, b]) => a.seat.number - b.seat.number);
  return (
    <ul aria-label={t('leaders')} className="relative min-h-96 grow lg:min-h-0">
      {bySeat.map(([index, runner]) => (
        <li
          key={runner.seat.number}
          className="absolute inset-x-0 top-0 transition-transform duration-500"
          style={{ height: `${100 / lanes}%`, transform: `translateY(${index * 100}%)` }}
        >
          <Lane runner={runner} share={runner.value / length} />
        </li>
      ))}
    </ul>
  );
}

/**
 * Everyone, in the order they came. Each hops on any answer, so it tells nobody who is ahead. Nor does it show who is
 * still playing at the end, which would give away their extra time.
 */
function Crowd({
  runners,
  away,
  big,
}: {
  runners: readonly Runner[];
  away: ReadonlySet<number>;
  big: boolean;
}): ReactNode {
  const isOvertime = runners.every(({ seat, isDone }) => isDone || seat.timeFactor > 1 || away.has(seat.number));
  return (
    <div
      aria-hidden
      className={`flex flex-wrap content-center justify-center ${big ? 'min-h-0 grow gap-2 overflow-clip' : 'gap-x-0.5'}`}
    >
      {runners
        .toSorted((a, b) => a.seat.number - b.seat.number)
        .slice(0, MOST_IN_CROWD)
        .map(({ seat, answered, isDone }) => (
          <div key={seat.number} className={`relative flex flex-col items-center ${big ? 'w-24' : ''}`}>
            <Critter
              key={isOvertime ? 'still' : answered}
              who={whoOf(seat)}
              className={`class-hop ${big ? 'size-14' : 'size-9'}`}
            />
            {big && (
              <span className="max-w-full text-center font-bold">
                <Name name={seat.name} />
              </span>
            )}
            {!isDone && away.has(seat.number) && (
              <WifiOff className="absolute top-0 right-0 size-4 rounded-full bg-gold p-0.5 text-on-status" />
            )}
          </div>
        ))}
    </div>
  );
}

export function Race({ host }: { host: Host }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { room, about, live, hosted, address, link } = host;
  const runners = runnersOf(host);
  const right = sum(runners.map((runner) => runner.right));
  const answered = sum(runners.map((runner) => runner.answered));
  const players = runners.filter(({ seat }) => live.progress.has(seat.number));
  return (
    <>
      <div className="grid min-h-0 grow grid-cols-1 gap-5 lg:grid-cols-[1fr_17rem] lg:grid-rows-1">
        <section className="relative flex min-h-0 flex-col gap-2">
          <h2 className={about.ranksHidden ? 'text-center text-4xl' : 'sr-only'}>
            {t(about.ranksHidden ? 'together' : 'leaders')}
          </h2>
          <TeamScores members={players.map(({ seat, value }) => ({ team: seat.team, value }))} />
          {about.ranksHidden ? <Crowd big runners={runners} away={live.away} /> : <Leaders runners={runners} />}
          {room.paused && (
            <p
              aria-hidden
              className="absolute inset-0 flex items-center justify-center gap-3 bg-page/85 font-display text-5xl font-extrabold text-gold md:text-8xl"
            >
              <Pause className="size-[1em] shrink-0 fill-current" />
              {t('clock.paused')}
            </p>
          )}
        </section>
        <div className="flex min-h-0 flex-col gap-2">
          <RoundClock host={host} />
          <p className="panel grid grow place-content-center px-4 py-2 text-center font-bold text-soft">
            <span className="font-display text-6xl leading-none font-extrabold text-good">
              <CountUp value={right} />
            </span>
            {t('classRight')}
          </p>
          <Figures
            figures={[
              [t('accuracy'), answered > 0 ? format.percent(right / answered) : '–'],
              [t('finished'), `${runners.filter(({ isDone }) => isDone).length}/${runners.length}`],
            ]}
          />
          {!room.locked && (
            <div className="panel flex flex-col items-center gap-1 rounded-2xl p-2">
              <div className="flex items-center gap-3">
                {link && <Qr link={link} className="size-22 rounded-lg!" />}
                <Code code={hosted.code} className="flex-wrap justify-center text-3xl" />
              </div>
              {address && <p className="text-center leading-tight font-bold wrap-anywhere">{typedAddress(address)}</p>}
            </div>
          )}
        </div>
      </div>
      {!about.ranksHidden && <Crowd big={false} runners={runners} away={live.away} />}
    </>
  );
}
