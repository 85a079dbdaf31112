import tailwind from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';
import { anyFolder } from './build/any-folder.ts';
import { appIconFiles, MANIFEST_ICONS } from './build/app-icons.ts';
import { generatedFiles } from './build/generated-files.ts';
import { CHUNKS } from './build/chunks.ts';
import { classicScript } from './build/classic-script.ts';
import { licencesText } from './build/licences.ts';
import { preloadHome } from './build/preload-home.ts';
import { contentOnDisk } from './src/content/source.ts';
import { publishContent } from './src/games/registry.ts';

const PUSH_HANDLERS = 'sw-push.js';

export default defineConfig({
  root: 'src/web',
  cacheDir: '../../node_modules/.vite',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  // As modules, so that a worker loads its heavy parts only when it needs them.
  worker: { format: 'es' },
  plugins: [
    react(),
    tailwind(),
    anyFolder(),
    preloadHome(),
    generatedFiles(
      () =>
        new Map<string, string | Uint8Array>([
          ...publishContent(contentOnDisk()),
          ...appIconFiles(),
          ['licences.txt', licencesText()],
        ]),
    ),
    classicScript('src/web/push/worker.ts', PUSH_HANDLERS),
    compression({ algorithms: ['gzip'], include: /\.(js|css|json|svg|wasm)$/ }),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Deckade',
        short_name: 'Deckade',
        description: 'A learning arcade that plays on any deck, offline.',
        start_url: '.',
        scope: '.',
        display: 'standalone',
        orientation: 'portrait',
        theme_color: '#14121f',
        background_color: '#14121f',
        icons: MANIFEST_ICONS,
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,json,svg,txt,wasm,woff2}'],
        globIgnores: ['**/*-{cyrillic,cyrillic-ext,devanagari}-*.woff2'],
        // An embedded game needs the server's own answer: the cached page carries headers that forbid framing.
        navigateFallbackDenylist: [/^\/api\//, /[?&]embed=1(&|$)/],
        clientsClaim: true,
        importScripts: [PUSH_HANDLERS],
      },
    }),
  ],
});
