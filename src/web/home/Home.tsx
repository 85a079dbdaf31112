import { useEffect, type ReactNode } from 'react';
import {
  Flame,
  History,
  Layers,
  LogIn,
  Plus,
  Presentation,
  Settings,
  Swords,
  Trophy,
  UserRound,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { Link } from 'wouter';
import { streakOf } from '#core/streak.ts';
import { daysPlayed } from '#progress/streak.ts';
import { BannerSlot } from '../events/BannerSlot.tsx';
import { useLanguage } from '../i18n/text.ts';
import { useWaiting } from '../notifications/waiting.ts';
import { ContinueLink } from '../play/ContinueLink.tsx';
import { GAME_TILES, tileOf } from '../registry.ts';
import { Boundary } from '../shell/Boundary.tsx';
import type { GameTile } from '../shell/game-tile.ts';
import logo from '../shell/logo.svg';
import { useText } from '../shell/text.ts';
import { useToday } from '../shell/today.ts';
import { useRuns } from '../storage/runs.ts';
import { useDaysStudied } from '../study/days-studied.ts';
import { StudyHomeCard } from '../study/HomeCard.tsx';
import { IconLink, LinkButton } from '../ui/Button.tsx';
import { useLater } from '../ui/Later.tsx';
import { useScreenHeading } from '../ui/screen-heading.ts';
import { HomeLevel } from './HomeLevel.tsx';

const PLACES = [
  ['decks', Layers],
  ['history', History],
  ['boards', Trophy],
  ['friends', Users],
  ['settings', Settings],
] as const;

const PREFETCH_AFTER_MS = 1500;

function prefetch(tile: GameTile | undefined): void {
  tile?.load().catch(() => {});
}

function Tile({ tile }: { tile: GameTile }): ReactNode {
  const language = useLanguage();
  return (
    <li className="relative">
      <Link
        to={`/${tile.id}`}
        onPointerEnter={() => prefetch(tile)}
        className="pressable group block h-full overflow-hidden rounded-3xl border border-line bg-raised shadow-lg shadow-black/15"
      >
        <span className="block overflow-hidden">
          <img
            src={tile.art}
            alt=""
            width={320}
            height={200}
            className="aspect-[4/3] w-full object-cover transition-transform duration-300 group-hover:scale-105 short:aspect-[8/5] lg:aspect-square"
          />
        </span>
        <span className="block px-2.5 pt-2 pb-2.5 lg:px-4 lg:py-3">
          <span
            lang="en"
            className="block font-display text-lg leading-tight font-extrabold min-[24rem]:text-xl lg:text-2xl"
          >
            {tile.name}
          </span>
          <span className="block text-sm leading-tight text-soft lg:text-base">{tile.tagline[language]}</span>
        </span>
      </Link>
      <BannerSlot game={tile.id} className="absolute inset-x-1.5 top-1.5" />
    </li>
  );
}

function Shortcut({
  to,
  icon: Icon,
  title,
  hint,
}: {
  to: string;
  icon: LucideIcon;
  title: string;
  hint: string;
}): ReactNode {
  return (
    <Link to={to} className="panel pressable flex min-h-20 items-center gap-3 px-4 py-2 lg:last:odd:col-span-2">
      <span className="grid size-12 shrink-0 place-items-center rounded-2xl bg-linear-to-br from-accent to-accent-end text-on-accent">
        <Icon size={28} strokeWidth={2.5} />
      </span>
      <span>
        <span className="block font-display text-lg leading-tight font-bold">{title}</span>
        <span className="block text-sm leading-tight text-soft">{hint}</span>
      </span>
    </Link>
  );
}

function StreakBadge(): ReactNode {
  const t = useText();
  const { current } = streakOf([...daysPlayed(useRuns()), ...useDaysStudied()], useToday());
  const label = current > 0 ? t('streak', { count: current }) : t('noStreak');
  return (
    <p
      title={label}
      className={`flex h-11 items-center gap-1 rounded-2xl border border-line bg-surface px-3 font-display text-xl font-extrabold ${current > 0 ? 'text-accent-ink' : 'text-soft'}`}
    >
      <Flame size={22} className={current > 0 ? 'fill-accent' : ''} />
      <span aria-hidden>{current}</span>
      <span className="sr-only">{label}</span>
    </p>
  );
}

function WaitingBadge(): ReactNode {
  const count = useWaiting(({ friends, challenges, teams }) => friends + challenges + teams);
  return (
    count > 0 && (
      <span className="absolute -top-1.5 right-1 min-w-6 animate-pop rounded-full bg-accent px-1.5 text-sm leading-6 text-on-accent">
        {' '}
        {count}
      </span>
    )
  );
}

export function Home(): ReactNode {
  const t = useText();
  const heading = useScreenHeading('Deckade');
  const isPainted = useLater(true, false);
  const lastPlayed = tileOf(useRuns()[0]?.game ?? '');
  useEffect(() => {
    const timer = setTimeout(() => prefetch(lastPlayed ?? GAME_TILES[0]), PREFETCH_AFTER_MS);
    return () => clearTimeout(timer);
  }, [lastPlayed]);

  return (
    <main className="safe-area mx-auto flex w-full max-w-2xl grow flex-col gap-3 max-lg:pb-[calc(4.5rem+env(safe-area-inset-bottom))] lg:max-w-6xl lg:justify-center lg:gap-5">
      <header className="flex flex-wrap items-center gap-x-2 lg:gap-x-3">
        <img src={logo} alt="" width={48} height={48} className="rounded-2xl lg:size-18" />
        <div className="min-w-0 flex-1">
          <h1 ref={heading} tabIndex={-1} className="text-3xl leading-none lg:text-5xl">
            Deckade
          </h1>
          <p className="text-sm leading-tight text-soft lg:text-lg">{t('tagline')}</p>
        </div>
        <IconLink icon={UserRound} label={t('profile')} to="/account" />
        <div className="mt-1.5 flex basis-full items-center gap-3 lg:mt-0 lg:basis-100">
          <StreakBadge />
          <div className="min-w-0 grow">
            <Boundary quiet>
              <HomeLevel />
            </Boundary>
          </div>
        </div>
      </header>
      {lastPlayed && !lastPlayed.HomeCard && <ContinueLink gameId={lastPlayed.id} gameName={lastPlayed.name} />}
      <ul aria-label={t('games')} className="grid grid-cols-2 gap-3 lg:grid-cols-4 lg:gap-5">
        {GAME_TILES.map((tile) => (
          <Tile key={tile.id} tile={tile} />
        ))}
      </ul>
      <div className="grid grid-cols-2 gap-3 lg:gap-5">
        <LinkButton icon={LogIn} to="/join">
          {t('joinClass')}
        </LinkButton>
        <LinkButton look="outline" icon={Presentation} to="/class">
          {t('hostClass')}
        </LinkButton>
      </div>
      <div className="grid grid-cols-1 gap-3 lg:grid-cols-2 lg:gap-5">
        {GAME_TILES.map(
          ({ id, HomeCard }) =>
            HomeCard && (
              <div key={id} className="grid min-h-20 grid-cols-1">
                <Boundary quiet>{isPainted && <HomeCard />}</Boundary>
              </div>
            ),
        )}
        <StudyHomeCard />
        <Shortcut to="/matches" icon={Swords} title={t('liveMatch')} hint={t('liveMatchHint')} />
        <Shortcut to="/decks/new" icon={Plus} title={t('addDeck')} hint={t('addDeckHint')} />
      </div>
      <nav
        aria-label={t('more')}
        data-action-bar
        className="fixed inset-x-0 bottom-0 z-10 grid auto-cols-fr grid-flow-col border-t border-line bg-raised px-1 pb-[env(safe-area-inset-bottom)] lg:static lg:gap-5 lg:border-0 lg:bg-transparent lg:p-0"
      >
        {PLACES.map(([place, Icon]) => (
          <Link
            key={place}
            to={`/${place}`}
            className="pressable relative flex min-h-14 flex-col items-center justify-center gap-0.5 rounded-2xl border-line text-center text-[0.8rem] leading-tight font-bold max-lg:-outline-offset-3 lg:min-h-16 lg:flex-row lg:gap-2 lg:border lg:bg-surface lg:text-base"
          >
            <Icon size={22} className="text-accent-ink" />
            {t(place)}
            {place === 'friends' && <WaitingBadge />}
          </Link>
        ))}
      </nav>
    </main>
  );
}
