import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Option, type Command } from 'commander';
import { WEB_ROOT } from '#content/package-root.ts';
import { numberIn } from './arguments.ts';
import { CommandFailure, systemCause } from './failure.ts';
import { dataOption, nameOfDatabase, openServerData } from './server-data.ts';

/** Requests and sockets that are still open after this are cut off. */
const STOP_WITHIN_MS = 5000;

const V8_FLAGS = [
  // Left alone, V8 lets garbage pile up to four times what is live, which doubles the memory of a player in a game.
  '--heap-growing-percent=50',
  // A run's state lasts until the next answer. V8 would take that for a long life, and fill the old heap with them.
  '--no-allocation-site-pretenuring',
  // Waking other threads for a few milliseconds of work costs more CPU than it saves.
  '--no-parallel-scavenge',
  // Collecting before the young heap is full finds more states still in use, and moves them to the old one.
  '--no-minor-gc-task',
  // Compiled code is thrown away when a rare path, such as a run's end, is first taken. Small pieces cost less to redo.
  '--max-inlined-bytecode-size-cumulative=200',
];

interface Flags {
  port: number;
  host: string;
  data: string;
}

function whyNotListening(error: unknown, { port, host }: Flags): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use. Stop the program that has it, or choose another with --port.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN')
    return `${host} is not an address of this computer. Choose another with --host.`;
  return `Cannot listen on port ${port} of ${host}: ${systemCause(error)}.`;
}

function describeAddresses({ address, port, family }: AddressInfo): string[] {
  if (address !== '0.0.0.0' && address !== '::')
    return [`Deckade is running at http://${family === 'IPv6' ? `[${address}]` : address}:${port}`];
  const reachable = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter((network) => network.family === 'IPv4' && !network.internal);
  return [
    `Deckade is running at http://localhost:${port}`,
    ...reachable.map((network) => `Others on your network can open http://${network.address}:${port}`),
    'It listens on the local network. To keep it to this computer, use --host 127.0.0.1.',
  ];
}

async function serve(flags: Flags): Promise<void> {
  for (const flag of V8_FLAGS) setFlagsFromString(flag);
  const parts = await openServerData(flags.data);
  // Loaded here, so that the other commands start without Fastify.
  const { buildServer } = await import('#server/app.ts');
  const { isStorageFault } = await import('#server/database/database.ts');
  const { app } = await buildServer({ ...parts, webRoot: WEB_ROOT }).catch(async (error) => {
    await parts.db.destroy();
    if (!isStorageFault(error)) throw error;
    throw new CommandFailure(`Cannot use ${nameOfDatabase(flags.data, parts.settings)}: ${systemCause(error)}.`);
  });
  try {
    await app.listen({ port: flags.port, host: flags.host, listenTextResolver: () => 'listening' });
  } catch (error) {
    await app.close();
    throw new CommandFailure(whyNotListening(error, flags));
  }
  const cutOff = (): void => {
    app.server.closeAllConnections();
    // A phone that has lost its network never answers our goodbye.
    for (const socket of app.websocketServer.clients) socket.terminate();
  };
  const stop = (): void => {
    setTimeout(cutOff, STOP_WITHIN_MS).unref();
    void app.close();
  };
  process.once('SIGINT', stop).once('SIGTERM', stop);
  const place = parts.settings.DATABASE_URL ? 'the database that DATABASE_URL names' : resolve(flags.data);
  console.log([...describeAddresses(app.server.address() as AddressInfo), `Its data is in ${place}`].join('\n'));
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the app and the API, and print where')
    .addOption(
      new Option('--port <N>', 'the port; 0 picks a free one')
        .env('PORT')
        .default(3000)
        .argParser(numberIn(0, 65_535, 'whole')),
    )
    .addOption(new Option('--host <H>', 'the address to listen on').env('DECKADE_HOST').default('0.0.0.0'))
    .addOption(dataOption())
    .action(serve);
}
