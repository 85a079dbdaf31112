import { useEffect, type ReactNode } from 'react';
import { Crown } from 'lucide-react';
import type { Report } from '#api/classes.ts';
import { sum } from '#core/lists.ts';
import { cue } from '../../feedback/cues.ts';
import { useFormat } from '../../i18n/format.ts';
import { Confetti } from '../../play/Confetti.tsx';
import { CountUp } from '../../ui/CountUp.tsx';
import type { Host } from '../host/Hosting.tsx';
import { Critter } from '../parts/Critter.tsx';
import { Name } from '../parts/Name.tsx';
import { playersOf, type Player } from '../report/players.ts';
import { useText } from '../text.ts';
import { TeamScores } from './TeamScores.tsx';

/** By place, so that equals stand equally high. */
const STEPS = [
  'h-52 from-amber-200 to-amber-400',
  'h-40 from-slate-100 to-slate-400',
  'h-32 from-orange-200 to-orange-400',
];
const COLUMNS = ['order-2', 'order-1', 'order-3'];
const STEP_AFTER_MS = 600;
const RUNNERS_UP = 5;
const MOST_CHEERING = 36;

function Step({ player, index }: { player: Player; index: number }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { place, right, score } = player;
  return (
    <li
      className={`class-step-up flex w-1/3 max-w-60 min-w-0 flex-col items-center ${COLUMNS[index]}`}
      style={{ animationDelay: `${(STEPS.length - 1 - index) * STEP_AFTER_MS}ms` }}
    >
      <div className="class-bob flex flex-col items-center" style={{ animationDelay: `${-index * 400}ms` }}>
        {place === 1 && <Crown className="size-12 fill-amber-300 text-amber-500" />}
        <Critter who={player} className={place === 1 ? 'size-24 md:size-32' : 'size-20 md:size-24'} />
      </div>
      <p className="max-w-full py-1 text-center font-display text-xl font-extrabold md:text-3xl">
        <Name name={player.name} />
      </p>
      <p
        className={`flex w-full flex-col items-center justify-center rounded-t-3xl bg-linear-to-b text-center leading-tight font-bold text-black ${STEPS[place - 1]}`}
      >
        <span className="font-display text-6xl leading-none font-extrabold">{format.number(place)}</span>
        <span className="md:text-xl">{t('rightCount', { count: right })}</span>
        <span className="text-sm">{t('points', { count: score })}</span>
      </p>
    </li>
  );
}

function Together({ players }: { players: readonly Player[] }): ReactNode {
  const t = useText();
  return (
    <div className="flex grow flex-col items-center justify-center gap-6 text-center">
      <p className="text-3xl font-bold">
        <span className="block font-display text-9xl font-extrabold text-good">
          <CountUp from={0} ms={1500} value={sum(players.map(({ right }) => right))} />
        </span>
        {t('classRight')}
      </p>
      <div className="flex max-w-4xl flex-wrap justify-center gap-2">
        {players
          .toSorted((a, b) => a.seat - b.seat)
          .slice(0, MOST_CHEERING)
          .map((player) => (
            <div key={player.seat} className="class-bob" style={{ animationDelay: `${-player.seat * 330}ms` }}>
              <Critter who={player} className="size-16" />
            </div>
          ))}
      </div>
    </div>
  );
}

export function Podium({ host: { about, room }, report }: { host: Host; report: Report }): ReactNode {
  const t = useText();
  const format = useFormat();
  const players = playersOf(report);
  const runnersUp = players.slice(STEPS.length, STEPS.length + RUNNERS_UP);
  useEffect(() => cue('win'), []);
  return (
    <section className="flex min-h-0 grow flex-col gap-3">
      <h2 className="sr-only">{t('podium')}</h2>
      <Confetti />
      <TeamScores isFinal members={players.map((player) => ({ team: player.team, value: player[room.rankBy] }))} />
      {about.ranksHidden || players.length === 0 ? (
        <Together players={players} />
      ) : (
        <div className="flex grow flex-col justify-center gap-8 lg:flex-row lg:items-end">
          <ol
            aria-label={t('podium')}
            className="flex items-end justify-center gap-2 overflow-y-clip border-b-4 border-line pt-4 lg:w-3xl"
          >
            {players.slice(0, STEPS.length).map((player, index) => (
              <Step key={player.seat} player={player} index={index} />
            ))}
          </ol>
          {runnersUp.length > 0 && (
            <ol aria-label={t('runnersUp')} className="flex flex-col gap-2 lg:w-96">
              {runnersUp.map((player) => (
                <li
                  key={player.seat}
                  className="panel flex animate-rise items-center gap-3 rounded-2xl px-3 py-2 font-display text-xl font-bold"
                >
                  <span className="w-6 text-center text-soft">{format.number(player.place)}</span>
                  <Critter who={player} />
                  <span className="min-w-0 grow">
                    <Name name={player.name} />
                  </span>
                  <span className="text-right leading-none whitespace-nowrap">
                    {t('rightCount', { count: player.right })}
                    <span className="block font-sans text-xs text-soft">{t('points', { count: player.score })}</span>
                  </span>
                </li>
              ))}
            </ol>
          )}
        </div>
      )}
    </section>
  );
}
