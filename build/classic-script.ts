import { build, type Plugin } from 'vite';

/** Bundles a module into one script with no imports or exports, as a service worker's `importScripts` needs. */
export function classicScript(entry: string, fileName: string): Plugin {
  return {
    name: 'deckade:classic-script',
    async generateBundle() {
      const built = await build({
        configFile: false,
        logLevel: 'warn',
        build: { write: false, rolldownOptions: { input: entry, output: { format: 'iife' } } },
      });
      if (!('output' in built)) throw new Error(`${entry} did not give one script`);
      this.emitFile({ type: 'asset', fileName, source: built.output[0].code });
    },
  };
}
