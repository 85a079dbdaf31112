import type { ReactNode } from 'react';
import { Bot, Crown, Timer, WifiOff } from 'lucide-react';
import { Avatar } from '../friends/Avatar.tsx';
import { useText as usePlayText } from '../play/text.ts';
import { titleLanguage } from '../play/title-language.ts';
import { tileOf } from '../registry.ts';
import { Chip } from '../ui/Chip.tsx';
import type { Match, Side } from './match.ts';
import { useText } from './text.ts';

export function useSideName(): (side: Side) => string {
  const t = useText();
  return ({ seat, isOwn }) => (isOwn ? t('you') : seat.bot ? t('bot') : seat.name);
}

function Face({ side, hasWon, children }: { side: Side; hasWon: boolean; children: ReactNode }): ReactNode {
  const t = useText();
  const playText = usePlayText();
  const nameOf = useSideName();
  const { name, bot, timeFactor } = side.seat;
  return (
    <div data-side={side.isOwn ? 'own' : 'other'} className="flex min-w-0 animate-pop flex-col items-center gap-1.5">
      <span className={`relative rounded-full p-1 ${hasWon ? 'bg-gold' : 'bg-line'}`}>
        {bot ? (
          <Bot className="size-16 rounded-full bg-slate-300 p-3 text-black" />
        ) : (
          <Avatar big player={{ id: name, alias: name }} />
        )}
        {hasWon && <Crown size={30} className="absolute -top-6 left-1/2 -ml-[15px] animate-pop fill-gold text-gold" />}
      </span>
      <h3 className="max-w-full text-lg leading-tight">{nameOf(side)}</h3>
      {children}
      {timeFactor !== 1 && <Chip icon={Timer}>{playText('extraTime', { factor: timeFactor })}</Chip>}
      {side.isAway && <Chip icon={WifiOff}>{t('away')}</Chip>}
    </div>
  );
}

function FreeSeat(): ReactNode {
  return (
    <span
      aria-hidden
      className="relative mx-auto grid size-18 place-items-center rounded-full border-4 border-dashed border-edge font-display text-3xl font-extrabold text-soft"
    >
      <span className="absolute inset-0 rounded-full bg-accent/30 [animation-duration:1.8s] motion-safe:animate-ping" />
      ?
    </span>
  );
}

interface Props {
  match: Match;
  headline: string;
  winner?: number;
  /** What stands under a player's name. */
  details(side: Side): ReactNode;
  children?: ReactNode;
}

/** The two players side by side, under what they play. */
export function Faces({ match: { room, kind, own, other }, headline, winner, details, children }: Props): ReactNode {
  const tile = tileOf(room.game);
  const faceOf = (side: Side): ReactNode => (
    <Face key={side.seat.number} side={side} hasWon={side.seat.number === winner}>
      {details(side)}
    </Face>
  );
  return (
    <section className="panel overflow-hidden">
      <div className="flex items-center gap-3 border-b border-line bg-raised pr-3">
        <img src={tile?.art} alt="" width={320} height={200} className="h-16 w-24 shrink-0 object-cover" />
        <p className="min-w-0">
          <span lang={titleLanguage(room)} className="line-clamp-2 font-display text-lg leading-tight font-bold">
            {room.subject.title}
          </span>{' '}
          <span lang="en" className="block text-sm text-soft">
            {tile?.name}
          </span>
        </p>
      </div>
      <div className="flex flex-col items-center gap-3 bg-radial-[at_50%_0] from-accent/15 to-transparent to-70% px-3 py-5 text-center">
        <h2 aria-live="polite" className="text-2xl text-balance md:text-3xl">
          {headline}
        </h2>
        <div className="grid w-full grid-cols-[1fr_auto_1fr] items-start gap-1 pt-4">
          {faceOf(own)}
          <span aria-hidden className="mt-5 -rotate-6 font-display text-3xl font-extrabold text-accent-ink">
            {kind === 'versus' ? 'VS' : '+'}
          </span>
          {other ? faceOf(other) : <FreeSeat />}
        </div>
        {children}
      </div>
    </section>
  );
}
