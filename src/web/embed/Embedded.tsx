import './embed.css';
import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { Redirect, Route, Switch, useLocation, useSearch } from 'wouter';
import { siteUrl } from '../shell/content.ts';
import { navigate } from '../shell/routing.ts';
import { IS_FRAMED, TellHost } from './frame.ts';
import { allowedOrigins, tellHost } from './messages.ts';

/** By where they lead, so that no screen needs to know that it is embedded. Home is the game's start screen here. */
function hideLinksOut(gamePath: string, isAtStart: boolean): () => void {
  const home = isAtStart ? '' : `, [href="${siteUrl('/')}"]`;
  const linkOut = `a[href^="/"]:not([href^="${siteUrl(gamePath)}"]${home})`;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`${linkOut}, li:has(> ${linkOut}:only-child) { display: none !important }`);
  document.adoptedStyleSheets = [sheet];
  return () => void (document.adoptedStyleSheets = []);
}

const tell = (...told: Parameters<typeof tellHost>): void => void (IS_FRAMED && tellHost(...told));

/** One game's screens, and nothing else of the app. */
export default function Embedded({ gameId, children }: { gameId: string; children: ReactNode }): ReactNode {
  const gamePath = `/${gameId}`;
  const [path] = useLocation();
  const search = useSearch();
  const isAtStart = [gamePath, `${gamePath}/`].includes(path);
  const isInGame = `${path}/`.startsWith(`${gamePath}/`);
  useLayoutEffect(() => hideLinksOut(gamePath, isAtStart), [gamePath, isAtStart]);
  useEffect(() => void allowedOrigins(), []);
  useEffect(() => {
    // Without it the server would forbid the frame when it is reloaded.
    const query = new URLSearchParams(search);
    if (!isInGame || query.get('embed') === '1') return;
    query.set('embed', '1');
    navigate(`${path}?${query}`, { replace: true });
  }, [isInGame, path, search]);

  return (
    <div data-embedded className="contents">
      <TellHost value={tell}>
        <Switch>
          <Route path={gamePath} nest>
            {children}
          </Route>
          <Redirect replace to={gamePath} />
        </Switch>
      </TellHost>
    </div>
  );
}
