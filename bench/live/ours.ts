import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR_MS } from '#core/calendar.ts';
import { range } from '#core/lists.ts';
import { catalogueIn } from '#server/blobs/catalogue.ts';
import { openDatabase, transact, type Database } from '#server/database/database.ts';
import { checkDeal } from '#server/live/content.ts';
import { COUNTDOWN_MS, started } from '#server/live/room.ts';
import { addSeat, createRoom, saveRoom } from '#server/live/rooms.ts';
import { Client } from './client.ts';
import { ANSWER_EVERY_MS, costsOf, inWaves, startMeasured, type Answerer, type Costs, type Crowd } from './measured.ts';
import type { Script } from './scripts.ts';

const CLASS_RULES = { attempts: 1, outageMs: 180_000, standings: 'place', rankBy: 'right' } as const;

/** Classes that are already playing, put straight into the database. Each seat starts its own run. */
async function addRooms(
  db: Database,
  { rooms, playersInRoom }: Crowd,
  script: Script,
): Promise<{ hosts: string[]; seats: string[] }> {
  const catalogue = catalogueIn(db, Date.now);
  await catalogue.refresh();
  const entry = catalogue
    .entries()
    .find(({ game, subject }) => game === script.game && subject.id === script.subjectId);
  const deal = await checkDeal({ db, catalogue }, '', { ...script, contentHash: entry?.hash ?? '' });
  if (!deal.ok) throw new Error(deal.code);
  const tokens = { hosts: [] as string[], seats: [] as string[] };
  for (const _ of range(rooms)) {
    await transact(db, async (trx) => {
      const fields = {
        kind: 'class',
        deal: deal.value,
        rules: CLASS_RULES,
        endsWhenDone: 0,
        expiresAt: Date.now() + HOUR_MS,
      } as const;
      const { room, hostKey } = await createRoom(trx, fields);
      await saveRoom(trx, started(room, Date.now()));
      tokens.hosts.push(hostKey);
      for (const number of range(playersInRoom))
        tokens.seats.push((await addSeat(trx, room, { name: `Player number ${number}` })).token);
    });
  }
  return tokens;
}

/** `lost` counts answers that got no verdict, and verdicts whose answer is not in the database after a `kill -9`. */
export async function ourCosts(crowd: Crowd, script: Script, onGo?: () => void): Promise<Costs & { lost: number }> {
  const data = mkdtempSync(join(tmpdir(), 'deckade-'));
  const db = await openDatabase(join(data, 'deckade.sqlite'));
  const tokens = await addRooms(db, crowd, script);
  const server = await startMeasured('bin/deckade.js', ['serve', '--host', '127.0.0.1', '--port', '0', '--data', data]);
  const [hosts, players]: [Client[], Client[]] = [[], []];
  let unanswered = 0;
  // As a projector does, which otherwise only listens.
  const pings = setInterval(() => hosts.forEach(({ socket }) => socket.send('{"type":"ping"}')), ANSWER_EVERY_MS);

  async function connect(token: string, greeting: 'run' | 'standings'): Promise<Client> {
    const client = new Client(server.url);
    await client.ask({ type: 'hello', version: 1, token }, [greeting]);
    return client;
  }

  const answererOf = (client: Client): Answerer => ({
    async answer() {
      const action = client.run?.outcome ? undefined : await script.choose(client);
      if (!action) return false;
      const n = (client.run?.taken ?? 0) + 1;
      const verdict = await client.ask({ type: 'act', n, at: client.nowMs, action });
      if (!verdict) unanswered++;
      // What comes back may be only the end of a run whose time was already up.
      return !verdict || client.run?.taken === n;
    },
  });

  async function enter(): Promise<Answerer[]> {
    hosts.push(...(await inWaves(tokens.hosts, (token) => connect(token, 'standings'))));
    players.push(...(await inWaves(tokens.seats, (token) => connect(token, 'run'))));
    return players.map(answererOf);
  }

  async function start(): Promise<void> {
    await Promise.all(players.map((client) => client.ask({ type: 'start' })));
    await sleep(COUNTDOWN_MS);
    onGo?.();
  }

  try {
    const costs = await costsOf(server, crowd.forMs, enter, start).finally(() => server.stop());
    const { stored } = await db
      .selectFrom('liveActions')
      .select(({ fn }) => fn.count<number>('action').as('stored'))
      .executeTakeFirstOrThrow();
    return { ...costs, lost: unanswered + Math.max(0, costs.answers - unanswered - stored) };
  } finally {
    clearInterval(pings);
    for (const { socket } of [...hosts, ...players]) socket.terminate();
    await db.destroy();
    rmSync(data, { recursive: true });
  }
}
