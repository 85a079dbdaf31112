import type { Plugin } from 'vite';

const PICTURES = /^assets\/tile-[\w-]+\.svg$/;

/** Fetches Home's pictures beside its code. They would otherwise wait until it has run. */
export function preloadHome(): Plugin {
  return {
    name: 'deckade:preload-home',
    transformIndexHtml: (_, { bundle = {} }) =>
      Object.keys(bundle)
        .filter((name) => PICTURES.test(name))
        .map((name) => ({ tag: 'link', attrs: { rel: 'preload', as: 'image', href: `/${name}` }, injectTo: 'head' })),
  };
}
