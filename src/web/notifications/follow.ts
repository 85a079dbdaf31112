import type { Challenge } from '#api/challenges.ts';
import type { News } from '#api/news.ts';
import { keepChallenges, useKeptChallenges } from '../challenges/kept.ts';
import { call } from '../online/client.ts';
import { onNews } from '../online/news.ts';
import { useRefusedCalls } from '../online/outbox.ts';
import { notify, useToasts } from './queue.ts';
import { useWaiting } from './waiting.ts';

async function refreshRequests(): Promise<void> {
  const circle = await call('GET /api/friends');
  if (circle.ok) useWaiting.setState({ friends: circle.value.incoming.length });
}

async function refreshInvites(): Promise<void> {
  const answer = await call('GET /api/teams');
  if (answer.ok) useWaiting.setState({ teams: answer.value.invites.length });
}

let [lastAsked, lastKept] = [0, 0];

/** Gives those whose status this device did not know. */
async function refreshChallenges(): Promise<Challenge[]> {
  const known = useKeptChallenges.getState()?.challenges;
  const turn = ++lastAsked;
  const answer = await call('GET /api/challenges');
  if (!answer.ok) return [];
  // An answer that was overtaken must not undo a newer one.
  if (turn > lastKept) keepChallenges(answer.value.challenges);
  lastKept = Math.max(lastKept, turn);
  return answer.value.challenges.filter(({ id, status }) => {
    const before = known?.find((other) => other.id === id);
    return before ? before.status !== status : status === 'invited';
  });
}

async function catchUp(): Promise<void> {
  for (const { id, status, isChallenger, verdict, other } of await refreshChallenges()) {
    const event = verdict ?? (status === 'invited' && !isChallenger ? status : undefined);
    if (event) notify({ message: `challenge.${event}`, other, to: `/challenges/${id}` });
  }
}

function hear(news: News): void {
  if (news.type === 'ready' || news.type === 'friends') void refreshRequests();
  if (news.type === 'ready' || news.type === 'friends' || news.type === 'team') void refreshInvites();
  if (news.type === 'ready') void catchUp();
  // A block also hides challenges.
  if (news.type === 'friends' || news.type === 'challenge') void refreshChallenges();
  if (news.type === 'friends' && news.event !== 'changed')
    notify({ message: `friends.${news.event}`, other: news.other, to: '/friends' });
  if (news.type === 'team' && news.event !== 'changed')
    notify({ message: `team.${news.event}`, other: news.other, name: news.name, to: '/teams' });
  if (news.type === 'event') notify({ message: 'event.started', to: `/events/${news.id}` });
  if (news.type === 'match-found') notify({ message: 'match.found', other: news.other, to: `/matches/${news.id}` });
  if (news.type === 'challenge' && news.event !== 'changed')
    notify({ message: `challenge.${news.event}`, other: news.other, to: `/challenges/${news.id}` });
}

let refusalsTold = 0;

function tellOfRefusals(): void {
  const refused = useRefusedCalls.getState();
  if (refused.slice(refusalsTold).some(({ name }) => name.startsWith('POST /api/friends/requests')))
    notify({ message: 'friends.undelivered', to: '/friends' });
  refusalsTold = refused.length;
}

/** Turns news into toasts and counts, until the returned function is called. */
export function followNews(): () => void {
  const stops = [onNews(hear), useRefusedCalls.subscribe(tellOfRefusals)];
  // The socket may have been open before this was loaded.
  hear({ type: 'ready' });
  tellOfRefusals();
  return () => {
    for (const stop of stops) stop();
    useToasts.setState([], true);
    useWaiting.setState(useWaiting.getInitialState());
  };
}
