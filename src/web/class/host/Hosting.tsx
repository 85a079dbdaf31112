import { useEffect, useState, type ReactNode } from 'react';
import { aboutOf, passOf, type ClassAbout } from '#api/class-room.ts';
import type { ClassChange, Hosted } from '#api/classes.ts';
import type { RoomView } from '#api/live.ts';
import type { Failure, Result } from '#core/result.ts';
import { useRoom, type Live } from '../../live/use-room.ts';
import { callAsVisitor } from '../../online/client.ts';
import { useRemote } from '../../online/remote.ts';
import { RemoteView } from '../../online/RemoteView.tsx';
import { useHoldUpdates } from '../../shell/busy.ts';
import { NotFound } from '../../shell/NotFound.tsx';
import { readText, writeText } from '../../storage/local.ts';
import { Loading } from '../../ui/Loading.tsx';
import { Page } from '../../ui/Page.tsx';
import { useVisit } from '../parts/use-visit.ts';
import { useClassRefusalText, useText } from '../text.ts';

/** All that the host's screens share. */
export interface Host {
  key: string;
  hosted: Hosted;
  live: Live;
  room: RoomView;
  about: ClassAbout;
  /** Where pupils go, and the link that takes them straight in. Missing if no other device can reach the server. */
  address?: string;
  link?: string;
  chooseAddress(address: string): void;
  reload(): void;
  change(change: ClassChange): Promise<boolean>;
  /** Shows a refusal as `problem`, until the next request. */
  watch(request: Promise<Result<unknown>>): Promise<boolean>;
  problem?: string;
}

interface Props {
  id: string;
  children(host: Host): ReactNode;
}

/** For as long as the tab lasts. Undefined where storage is blocked. */
function remembered(name: string, value?: string): string | undefined {
  const key = `deckade.class.${name}`;
  if (value && !writeText(key, value, 'sessionStorage')) return undefined;
  return readText(key, 'sessionStorage');
}

function WithKey({ id, hostKey: key, children }: Props & { hostKey: string }): ReactNode {
  const t = useText();
  const refusalText = useClassRefusalText();
  const live = useRoom(key);
  // A laptop that comes back may be on another network.
  const view = useVisit(live.status, 'POST /api/classes/host/view', { body: { key } });
  const [chosen, setChosen] = useState(() => remembered('address'));
  const [refusal, setRefusal] = useState<Failure>();
  useHoldUpdates();
  useEffect(() => {
    // The address bar is on the projector too.
    if (remembered(id, key) && location.hash)
      history.replaceState(history.state, '', location.pathname + location.search);
  }, [id, key]);

  const { room } = live;
  const hosted = view.value;
  if (live.status === 'not_found' || view.refusal?.code === 'not_found') return <NotFound text={t('missing')} />;
  if (!hosted || !room)
    return (
      <Page title={t('host')} back="~/class/list">
        <RemoteView remote={view}>{() => <Loading />}</RemoteView>
      </Page>
    );

  async function watch(request: Promise<Result<unknown>>): Promise<boolean> {
    const answer = await request;
    setRefusal(answer.ok ? undefined : answer);
    return answer.ok;
  }
  const address = hosted.addresses.find((each) => each === chosen) ?? hosted.addresses[0];
  return children({
    key,
    hosted,
    live,
    room,
    about: aboutOf(room),
    address,
    link: address && `${address}/join/${hosted.code}?pass=${passOf(room.id)}`,
    chooseAddress: (wanted) => setChosen(remembered('address', wanted) ?? wanted),
    reload: view.reload,
    change: (change) => watch(callAsVisitor('POST /api/classes/host/change', { body: { key, ...change } })),
    watch,
    problem: live.status === 'online' ? refusalText(refusal) : t('reconnecting'),
  });
}

function FromList(props: Props): ReactNode {
  const t = useText();
  const list = useRemote([], 'GET /api/classes');
  const key = list.value?.classes.find(({ id }) => id === props.id)?.key;
  if (key) return <WithKey hostKey={key} {...props} />;
  if (list.value) return <NotFound text={t('missing')} />;
  return (
    <Page title={t('host')} back="~/class">
      <RemoteView remote={list}>{() => null}</RemoteView>
    </Page>
  );
}

/** Opens a class with the key from a private link, from this tab, or from the player's own list. */
export function Hosting(props: Props): ReactNode {
  const [key] = useState(() => /^#(\w{32})$/.exec(location.hash)?.[1] ?? remembered(props.id));
  return key ? <WithKey hostKey={key} {...props} /> : <FromList {...props} />;
}
