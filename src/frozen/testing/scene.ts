import { vi } from 'vitest';
import { DAY_MS } from '#core/calendar.ts';
import { playBot } from '#games/play-bot.ts';
import { gameById } from '#games/registry.ts';
import { PASSWORD, signIn, signUp } from '#server/accounts/testing/members.ts';
import { setRole } from '#server/accounts/admins.ts';
import { challengeTo } from '#server/challenges/testing/challenges.ts';
import { testClass } from '#server/classes/testing/classes.ts';
import { correct } from '#server/editions/testing/editing.ts';
import { report, submission } from '#server/editions/testing/notes.ts';
import { eventsOn } from '#server/events/testing/events.ts';
import { duel } from '#server/feed/testing/feed.ts';
import { choose, reportVisit } from '#server/figures/testing/figures.ts';
import { about, ask, befriend } from '#server/friends/testing/friends.ts';
import { enter } from '#server/live/testing/rooms.ts';
import { READY, wantedMatch } from '#server/matches/testing/matches.ts';
import { subscribe } from '#server/push/testing/subscriptions.ts';
import { sentRun, share } from '#server/run-links/testing/links.ts';
import { invite, recruit } from '#server/teams/testing/teams.ts';
import { uploadBlob } from '#server/testing/runs.ts';
import { DECK, MEDIA } from './sample-deck.ts';

const HOUR_MS = 3_600_000;
const contentFor = (game) => gameById(game).fromDeck(DECK).content;

/** The body of an answer. A refusal would leave a hole in the sample. */
async function done(answering) {
  const { status, body } = await answering;
  if (status !== 200) throw new Error(`The scene was refused: ${JSON.stringify(body)}`);
  return body;
}

async function member(server, name) {
  const device = await signUp(await server.guest(), name.toLowerCase());
  await done(device.call('PUT /api/account/alias', { body: { alias: name } }));
  return { ...device, alias: name };
}

async function storeWork(server, mai) {
  const media = [];
  for (const { bytes } of MEDIA.values()) media.push(await uploadBlob(mai, Buffer.from(bytes)));
  const blob = await uploadBlob(mai, { deck: DECK });
  const put = (kind, key, body, blobs) =>
    done(mai.call('PUT /api/documents', { body: { kind, key, body, blobs, basedOn: 0 } }));
  await put('deck', DECK.id, { blob }, [blob, ...media]);
  await put('setting', 'theme', { value: 'light', updatedAt: server.now() });
  const entry = { deckId: DECK.id, atMs: server.now() };
  const review = { ...entry, kind: 'review', itemId: 'rich', direction: 'forward', rating: 3, minutesAheadOfUtc: 420 };
  const entries = [
    { ...review, id: 'kept' },
    { ...review, id: 'undone', itemId: 'plain-0' },
    { ...entry, kind: 'undo', id: 'undo', reviewId: 'undone' },
    { ...entry, kind: 'history', id: 'history', rows: [['plain-1', server.now() - DAY_MS, 4, 0]] },
  ];
  await done(mai.call('POST /api/reviews', { body: { entries } }));

  const scores = {};
  async function play(game, fields) {
    const run = await sentRun(server, mai, game, { id: game, seed: 'f'.repeat(32), paceMs: 9000, ...fields });
    scores[game] = run.outcome.score;
  }
  for (const game of ['this-or-that', 'whenabouts', 'oddyssey']) await play(game);
  await uploadBlob(mai, contentFor('tower-defense'));
  await play('tower-defense', { content: contentFor('tower-defense') });
  const deckLink = await done(
    mai.call('PUT /api/decks/:deckId/link', { params: { deckId: DECK.id }, body: { blob, media } }),
  );
  return {
    scores,
    picture: media[0],
    deckLink: deckLink.key,
    runLink: (await done(share(mai, { id: 'oddyssey' }))).key,
  };
}

async function meet(server, { mai, ken, pest, guest }) {
  const team = await done(mai.call('POST /api/teams', { body: { name: 'Otters' } }));
  await done(recruit(mai, team, ken));
  await befriend(mai, guest);
  await done(invite(mai, team, guest));
  await done(ask(pest, mai));
  await done(ken.call('PUT /api/player-reports/:id', { ...about(pest), body: { reason: 'other', note: 'Too loud' } }));
  await done(ken.call('PUT /api/blocks/:id', about(pest)));
  await duel(server, mai, ken, { content: contentFor('oddyssey') });
  server.clock.now += 1000;
  await done(ken.call('POST /api/challenges', { body: await challengeTo(server, mai) }));
  await done(guest.call('PUT /api/feed/sharing', { body: { isSharing: false } }));
}

async function begin(server, token) {
  const client = await enter(await server.listen(), token);
  await client.ask({ type: 'start' });
  return client;
}

async function playMatch(server, pair) {
  const body = await wantedMatch(server, { kind: 'coop' });
  let match;
  for (const player of pair) match = about(await done(player.call('POST /api/matches/queue', { body })));
  for (const player of pair) await done(player.call('PUT /api/matches/:id/ready', { ...match, body: READY }));
  const clients = [];
  for (const player of pair)
    clients.push(await begin(server, (await done(player.call('POST /api/matches/:id/seat', match))).token));
  for (const client of clients) await eventsOn(server).finish(client, 2);
  server.clock.now += 1000;
  await server.sweeps.runAll('every five seconds');
}

async function teach(server, mai) {
  const open = (plan) => testClass(server, { owner: mai, deck: DECK, plan });
  const lesson = await open({ kind: 'class' });
  const pupil = await lesson.join('Phúc');
  await lesson.join('Yui');
  await done(lesson.host('seat', { seat: 2, status: 'banned' }));
  await done(lesson.host('move', { seat: 1 }));
  const homework = await open({ kind: 'homework', dueAt: server.now() + 7 * DAY_MS, attempts: 2 });
  const atHome = await homework.join('Lan');
  await done(lesson.host('change', { play: 'start' }));

  for (const { token } of [pupil, atHome]) {
    const client = await begin(server, token);
    const { deal } = await server.db
      .selectFrom('liveRuns')
      .select('deal')
      .where('id', '=', client.run.id)
      .executeTakeFirst();
    const { actions } = playBot(
      gameById('this-or-that'),
      { ...JSON.parse(deal), content: contentFor('this-or-that') },
      { accuracy: 1, paceMs: 2000 },
    );
    server.clock.now += 15_000;
    for (const { action, at } of actions.slice(0, 3)) await client.act(action, at);
    // The homework is left in mid-run.
    if (token === pupil.token) await client.act({ type: 'end' }, actions[2].at);
  }
  await done(lesson.host('change', { play: 'end' }));
  return { classKey: lesson.key, homeworkKey: homework.key, homeworkToken: atHome.token };
}

async function holdEvent(server, admin, players) {
  const deal = { game: 'oddyssey', subjectId: 'geography', options: { mode: 'standard' } };
  const event = await done(admin.call('POST /api/admin/events', { body: { ...deal, endsAt: server.now() + HOUR_MS } }));
  for (const [index, player] of players.entries()) await eventsOn(server).play(player, event, 3 - index);
  server.clock.now += 2 * HOUR_MS;
  await server.sweeps.runAll();
  return event.id;
}

async function moderate(server, admin, { ken, pest, guest }) {
  const note = (name, id, body) => done(ken.call(name, { params: { id }, body }));
  const place = { bank: 'oddyssey', subject: 'geography', item: 'continents' };
  await correct(admin, place, (set) => (set.en.prompt = 'Which is no continent?'));
  await note('PUT /api/question-reports/:id', 'report', report({ note: 'Check this' }));
  await note('PUT /api/question-submissions/:id', 'submission', submission());
  await done(admin.call('PUT /api/admin/accounts/:id/suspension', { ...about(pest), body: { reason: 'Noise' } }));
  await done(
    reportVisit(ken, {}, [{ kind: 'TypeError', message: 'is not a function', frame: '', place: '/', count: 1 }]),
  );
  await done(choose(guest, false));
  await signIn(server, 'ken', 'a wrong guess');
}

async function reachOtherServices(server, ken, { provider, pushService }) {
  const body = { purpose: 'link', password: PASSWORD, returnTo: 'http://localhost/account/google' };
  const { url, ticket } = await done(ken.call('POST /api/google/start', { body, headers: { host: 'localhost' } }));
  await done(
    ken.call('POST /api/google/finish', { body: { ticket, answer: new URL(provider.approve(url, 'ken')).search } }),
  );
  await subscribe(pushService, ken, {});
  const wanted = { body: { game: 'oddyssey', subject: 'geography', language: 'en', seen: [] } };
  await done(ken.call('POST /api/questions/unseen', wanted));
  await vi.waitUntil(() => server.db.selectFrom('modelQuestions').selectAll().executeTakeFirst(), { timeout: 30_000 });
}

/** Uses every feature through the API. Gives the tokens and keys that people would have kept. */
export async function fill(server, standIns) {
  const [mai, ken, pest, admin] = [
    await member(server, 'Mai'),
    await member(server, 'Ken'),
    await member(server, 'Pest'),
    await member(server, 'Head'),
  ];
  await setRole(server.db, admin.username, 'admin');
  const people = { mai, ken, pest, admin, guest: await server.guest() };
  const links = await storeWork(server, mai);
  await meet(server, people);
  const eventId = await holdEvent(server, admin, [mai, ken, pest]);
  await playMatch(server, [mai, ken]);
  const keys = await teach(server, mai);
  await moderate(server, admin, people);
  await reachOtherServices(server, ken, standIns);
  await done(mai.call('GET /api/changes'));
  await done(mai.call('GET /api/friends'));
  server.clock.now += 2000;
  await server.sweeps.runAll();
  const learner = await member(server, 'Learner');
  const { key: pushKey } = await done(ken.call('GET /api/push/key'));
  // This run is left on its way to the boards.
  await server.sweeps.stop();
  await sentRun(server, learner, 'oddyssey', { id: 'waiting', seed: 'e'.repeat(32), paceMs: 9000 });
  const tokens = Object.fromEntries(Object.entries({ ...people, learner }).map(([name, { token }]) => [name, token]));
  return { tokens, recoveryCode: learner.recoveryCode, pushKey, eventId, ...links, ...keys };
}
