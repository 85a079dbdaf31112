import { lazy, type ComponentType, type ReactNode } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { EMBEDDED_GAME, IS_FRAMED } from '../embed/frame.ts';
import { Home } from '../home/Home.tsx';
import { loadText } from '../i18n/text.ts';
import { Notifications } from '../notifications/Loader.tsx';
import { GAME_TILES } from '../registry.ts';
import { Boundary } from './Boundary.tsx';
import { NotFound } from './NotFound.tsx';
import { Notices } from './Notices.tsx';

type Load = () => Promise<{ default: ComponentType }>;

/** A folder's screens under the folder's name as their path. Its texts are fetched beside its code, not after. */
function section(name: string, load: Load): { name: string; Screens: ComponentType } {
  return { name, Screens: lazy(async () => (await Promise.all([load(), loadText(name)]))[0]) };
}

const SECTIONS = [
  ...GAME_TILES.map((tile) => section(tile.id, tile.load)),
  section('decks', () => import('../decks/index.tsx')),
  section('deck-link', () => import('../deck-link/index.tsx')),
  section('study', () => import('../study/index.tsx')),
  section('history', () => import('../history/index.tsx')),
  section('boards', () => import('../boards/index.tsx')),
  section('friends', () => import('../friends/index.tsx')),
  section('challenges', () => import('../challenges/index.tsx')),
  section('events', () => import('../events/index.tsx')),
  section('matches', () => import('../matches/index.tsx')),
  section('class', () => import('../class/index.tsx')),
  section('join', () => import('../join/index.tsx')),
  section('progress', () => import('../progress/index.tsx')),
  section('feed', () => import('../feed/index.tsx')),
  section('teams', () => import('../teams/index.tsx')),
  section('share', () => import('../share/index.tsx')),
  section('watch', () => import('../watch/index.tsx')),
  section('push', () => import('../push/index.tsx')),
  section('submit', () => import('../submit/index.tsx')),
  section('admin', () => import('../admin/index.tsx')),
  section('account', () => import('../account/index.tsx')),
  section('settings', () => import('../settings/index.tsx')),
  section('backup', () => import('../backup/index.tsx')),
  section('credits', () => import('../credits/index.tsx')),
];

const Embedded = lazy(() => import('../embed/Embedded.tsx'));

const SCREEN = 'flex min-h-dvh flex-col has-[[data-fills-screen]]:h-dvh';

function EmbeddedApp(): ReactNode {
  const [address] = useLocation();
  const game = SECTIONS.find(({ name }) => name === EMBEDDED_GAME);
  // The server forbids any other frame, but a static host sends no such header.
  if (!game) return null;
  return (
    <div className={SCREEN}>
      <Boundary>
        <Embedded gameId={game.name}>
          <Boundary address={address}>
            <game.Screens />
          </Boundary>
        </Embedded>
      </Boundary>
    </div>
  );
}

function WholeApp(): ReactNode {
  const [address] = useLocation();
  return (
    <div className={SCREEN}>
      <Notices />
      <Notifications />
      <Boundary address={address}>
        <Switch>
          <Route path="/" component={Home} />
          {SECTIONS.map(({ name, Screens }) => (
            <Route key={name} path={`/${name}`} nest>
              <Screens />
            </Route>
          ))}
          <Route>
            <NotFound />
          </Route>
        </Switch>
      </Boundary>
    </div>
  );
}

export const App: ComponentType = EMBEDDED_GAME || IS_FRAMED ? EmbeddedApp : WholeApp;
