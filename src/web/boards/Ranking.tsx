import type { ReactNode } from 'react';
import { Crown } from 'lucide-react';
import { Link } from 'wouter';
import type { BoardView, Place } from '#api/boards.ts';
import { Avatar } from '../friends/Avatar.tsx';
import { useFormat } from '../i18n/format.ts';
import { Paged } from '../ui/Paged.tsx';
import { Medal, metalOf } from './Medal.tsx';
import { useText } from './text.ts';

const PODIUM = [
  { column: 'col-start-2', step: 'h-20', rises: '[animation-delay:240ms]' },
  { column: 'col-start-1', step: 'h-14', rises: '[animation-delay:120ms]' },
  { column: 'col-start-3', step: 'h-10', rises: '' },
];
const ROWS_AT_A_TIME = 12;

export type Ranked = Omit<Place, 'at'>;

interface Look<Row> {
  /** In place of the avatar. */
  Emblem?: typeof Avatar;
  /** Makes each name a link. */
  addressOf?(id: string): string;
  /** What a place says under its name. Each child may wrap to a line of its own. */
  Details(props: { place: Row }): ReactNode;
  /** What the score counts, where it is not points. */
  unit?(score: number): string;
}
type PlaceProps<Row> = Look<Row> & { place: Row; isOwn: boolean };

function Name({ place: { player }, isOwn, addressOf }: Omit<PlaceProps<Ranked>, 'Details'>): ReactNode {
  const t = useText();
  return (
    <span className="block max-w-full leading-tight font-extrabold">
      {addressOf ? (
        <Link to={addressOf(player.id)} className="after:absolute after:inset-0">
          <bdi>{player.alias}</bdi>
        </Link>
      ) : (
        <bdi>{player.alias}</bdi>
      )}{' '}
      {isOwn && <span className="inline-block rounded-full bg-accent px-1.5 text-xs text-on-accent">{t('you')}</span>}
    </span>
  );
}

function Score({ place: { score }, unit }: { place: Ranked; unit?: Look<Place>['unit'] }): ReactNode {
  const t = useText();
  const format = useFormat();
  return (
    <span className="shrink-0 font-display text-2xl leading-none font-extrabold text-gold">
      {!unit && <span className="sr-only">{t('score')} </span>}
      {format.number(score)} {unit && <span className="font-sans text-xs font-bold text-soft">{unit(score)}</span>}
    </span>
  );
}

function Step<Row extends Ranked>({
  place,
  isOwn,
  Details,
  Emblem = Avatar,
  addressOf,
  unit,
}: PlaceProps<Row>): ReactNode {
  const t = useText();
  const { column, step, rises } = PODIUM[place.rank - 1] ?? {};
  return (
    <li
      className={`relative row-start-1 flex min-w-0 animate-rise flex-col items-center gap-1 text-center text-sm ${column} ${rises}`}
    >
      <span
        className={`order-last grid w-full place-items-center rounded-t-2xl bg-linear-to-b from-white/45 to-transparent font-display text-3xl font-extrabold ${step} ${metalOf(place.rank)}`}
      >
        <span className="sr-only">{t('rank')} </span>
        {place.rank}
      </span>
      {place.rank === 1 && <Crown size={26} className="-mb-1 fill-current text-gold" />}
      <Emblem player={place.player} big={place.rank === 1} />
      <Name place={place} isOwn={isOwn} addressOf={addressOf} />
      <Score place={place} unit={unit} />
      <span className="flex flex-wrap justify-center gap-x-2 px-0.5 text-xs text-soft *:whitespace-normal!">
        <Details place={place} />
      </span>
    </li>
  );
}

function PlaceRow<Row extends Ranked>({
  place,
  isOwn,
  Details,
  Emblem = Avatar,
  addressOf,
  unit,
}: PlaceProps<Row>): ReactNode {
  return (
    <li
      className={`panel relative flex min-h-14 items-center gap-2 rounded-2xl py-1.5 pr-3 pl-2 ${isOwn ? 'border-2 border-accent' : ''}`}
    >
      <Medal rank={place.rank} />
      <Emblem player={place.player} />
      <span className="min-w-0 grow">
        <Name place={place} isOwn={isOwn} addressOf={addressOf} />
        <span className="flex flex-wrap gap-x-2 text-xs text-soft">
          <Details place={place} />
        </span>
      </span>
      <Score place={place} unit={unit} />
    </li>
  );
}

/** A podium and the places below it. The player's own place shows wherever it is. */
export function Ranking<Row extends Ranked>({
  board: { top, own },
  ...look
}: Look<Row> & { board: Pick<BoardView<Row>, 'top' | 'own'> }): ReactNode {
  const isOnPodium = ({ rank }: Ranked): boolean => rank <= PODIUM.length;
  const propsOf = (place: Row): PlaceProps<Row> => ({ ...look, place, isOwn: place.player.id === own?.player.id });
  return (
    <>
      <ol className="panel grid grid-cols-3 items-end gap-1.5 overflow-hidden bg-radial-[at_50%_0] from-amber-300/15 to-transparent to-70% px-3 pt-3 empty:hidden">
        {top.filter(isOnPodium).map((place) => (
          <Step key={place.player.id} {...propsOf(place)} />
        ))}
      </ol>
      <Paged rows={top.filter((place) => !isOnPodium(place))} step={ROWS_AT_A_TIME}>
        {(shown) => (
          <ol className="flex flex-col gap-1.5 empty:hidden">
            {shown.map((place) => (
              <PlaceRow key={place.player.id} {...propsOf(place)} />
            ))}
            {own && own.rank > (shown.at(-1)?.rank ?? PODIUM.length) && <PlaceRow {...propsOf(own)} />}
          </ol>
        )}
      </Paged>
    </>
  );
}
