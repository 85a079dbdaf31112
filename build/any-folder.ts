import type { Plugin } from 'vite';

/** Lets one build run from any folder of a site. Only the page names the root, and `deckade export` rewrites that. */
export function anyFolder(): Plugin {
  return {
    name: 'deckade:any-folder',
    config: () => ({
      experimental: { renderBuiltUrl: (file, { hostType }) => (hostType === 'html' ? `/${file}` : { relative: true }) },
    }),
  };
}
