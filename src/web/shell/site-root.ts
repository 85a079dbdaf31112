/** The folder that the app is served from: `/`, or such as `/deckade/` on a static host. Built code lies in `assets/`. */
export const SITE_ROOT: string = import.meta.env.PROD
  ? new URL(import.meta.url).pathname.replace(/assets\/[^/]+$/, '')
  : '/';
