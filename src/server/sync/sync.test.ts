import { describe, expect, test } from 'vitest';
import { DAY_MS } from '#core/calendar.ts';
import { range } from '#core/lists.ts';
import { addDevice } from '../players/devices.ts';
import { botRun, uploadBlob } from '../testing/runs.ts';
import { testServer } from '../testing/server.ts';
import { hearNews } from '../testing/sockets.ts';

const server = await testServer({ QUOTA_MB: '1' });

async function twoDevices() {
  const phone = await server.guest();
  return [phone, server.deviceOf({ player: phone, token: await addDevice(server.db, phone.id, 0) })];
}
const review = (id) => ({
  kind: 'review',
  id,
  deckId: 'd',
  itemId: 'i',
  atMs: 5,
  direction: 'forward',
  rating: 3,
  minutesAheadOfUtc: 0,
});
const pull = async (device, query) => (await device.call('GET /api/changes', { query })).body;
const put = (device, body) =>
  device.call('PUT /api/documents', { body: { kind: 'deck', key: 'k', basedOn: 0, ...body } });
const statusOfBlob = async (device, hash) => (await device.call('GET /api/blobs/:hash', { params: { hash } })).status;

test('a second device is told, and pulls every run and review exactly once, page by page', async () => {
  const [phone, laptop] = await twoDevices();
  const news = await hearNews(server, laptop);
  const entries = range(1200).map((index) => review(`r${index}`));
  for (const batch of range(60)) {
    await phone.call('POST /api/runs', { body: await botRun(server, 'oddyssey') });
    await phone.call('POST /api/reviews', {
      body: { entries: entries.slice(Math.max(0, batch * 20 - 5), batch * 20 + 20) },
    });
  }
  await news.next('changed');

  const pages = [await pull(laptop)];
  while (pages.at(-1).more) pages.push(await pull(laptop, { epoch: pages[0].epoch, after: pages.at(-1).cursor }));
  expect(pages.length).toBeGreaterThan(2);
  expect(pages.flatMap(({ reviews }) => reviews.map(({ id }) => id)).toSorted()).toEqual(
    entries.map(({ id }) => id).toSorted(),
  );
  expect(pages.flatMap(({ runs }) => runs)).toHaveLength(60);
  expect(await pull(phone)).toMatchObject({ runs: [], reviews: [] });
});

test('a cursor of another epoch starts from the beginning', async () => {
  const [phone, laptop] = await twoDevices();
  await phone.call('POST /api/reviews', { body: { entries: [review('a')] } });
  const { epoch, cursor } = await pull(laptop);
  expect((await pull(laptop, { epoch, after: cursor })).reviews).toEqual([]);
  expect((await pull(laptop, { epoch: 'before-a-restore', after: cursor })).reviews).toEqual([review('a')]);
});

describe('a document', () => {
  test('changes only from the version that it is at, and a repeat is no conflict', async () => {
    const [phone, laptop] = await twoDevices();
    const { version } = (await put(phone, { body: 'first' })).body;
    expect((await put(phone, { body: 'first' })).body).toEqual({ version });
    const rivals = await Promise.all([phone, laptop].map((device, body) => put(device, { body, basedOn: version })));
    expect(rivals.map(({ status }) => status).toSorted()).toEqual([200, 409]);
  });

  test('leaves a tombstone when it is deleted', async () => {
    const [phone, laptop] = await twoDevices();
    await put(phone, { body: null, basedOn: (await put(phone, { body: 'deck' })).body.version });
    expect((await pull(laptop)).documents).toEqual([{ kind: 'deck', key: 'k', body: null, version: 2 }]);
  });

  test("keeps its blobs, while others go after a day; and it cannot hold another player's", async () => {
    const [owner, other] = [await server.guest(), await server.guest()];
    const [kept, dropped] = [
      await uploadBlob(owner, Buffer.from('kept')),
      await uploadBlob(owner, Buffer.from('dropped')),
    ];
    await put(owner, { body: 'deck', blobs: [kept] });
    expect((await put(other, { body: 'deck', blobs: [kept] })).body.code).toBe('blob_missing');
    server.clock.now += DAY_MS + 1;
    await server.sweeps.runAll();
    expect([
      await statusOfBlob(owner, kept),
      await statusOfBlob(owner, dropped),
      await statusOfBlob(other, kept),
    ]).toEqual([200, 404, 404]);
  });
});

test('a blob must match its hash', async () => {
  const input = { params: { hash: 'a'.repeat(64) }, body: Buffer.from('other') };
  expect((await (await server.guest()).call('PUT /api/blobs/:hash', input)).body.code).toBe('hash_differs');
});

test('the quota refuses what does not fit, and old versions of a deck do not count', async () => {
  const device = await server.guest();
  let basedOn = 0;
  for (const edit of range(6)) {
    const hash = await uploadBlob(device, Buffer.alloc(400_000, edit));
    basedOn = (await put(device, { body: hash, blobs: [hash], basedOn })).body.version;
  }
  await expect(uploadBlob(device, Buffer.alloc(700_000))).rejects.toThrow('507');
  await put(device, { body: null, basedOn });
  await expect(uploadBlob(device, Buffer.alloc(700_000))).resolves.toHaveLength(64);
});
