import { useEffect, useState } from 'react';
import type { OwnRunLink } from '#api/run-links.ts';
import { ok, refuse, type Failure, type Result } from '#core/result.ts';
import type { RunFile } from '#core/run-record.ts';
import { uploadContent } from '../deal/upload.ts';
import { call, callAsVisitor } from '../online/client.ts';
import { linkForOthers } from '../online/server-address.ts';

type Linked = OwnRunLink & { address: string };

export interface Linking {
  link?: Linked;
  /** Why there is none, or why it could not be ended. `ended` is the player's own doing. */
  fault?: Failure;
  isBusy: boolean;
  make(mayOpenDeck: boolean): void;
  end(): void;
}

async function linkTo({ id, origin, content }: RunFile, mayOpenDeck: boolean): Promise<Result<Linked>> {
  if (origin) return refuse('not_own_deal');
  // Sync sends a deck without its pictures, which whoever opens the link will need.
  const uploaded = mayOpenDeck ? await uploadContent(content) : undefined;
  if (uploaded && !uploaded.ok) return uploaded;
  const put = () => call('PUT /api/runs/:id/link', { params: { id }, body: { mayOpenDeck } });
  let link = await put();
  if (!link.ok && link.code === 'not_found') {
    await (await import('../sync/engine.ts')).syncNow();
    link = await put();
  }
  if (!link.ok) return link;
  const server = await callAsVisitor('GET /api/server');
  if (!server.ok) return server;
  return ok({ ...link.value, address: linkForOthers(`/share/${link.value.key}`, server.value.publicUrl) });
}

type State = Omit<Linking, 'make' | 'end'>;

async function ask(run: RunFile, mayOpenDeck: boolean): Promise<State> {
  const link = await linkTo(run, mayOpenDeck).catch(() => refuse('unreachable'));
  return link.ok ? { link: link.value, isBusy: false } : { fault: link, isBusy: false };
}

/** A run's link. It is asked for at once, unless it would open a private deck. */
export function useLink(run: RunFile): Linking {
  const [state, setState] = useState<State>({ isBusy: true });
  useEffect(() => void ask(run, false).then(setState), [run]);
  return {
    ...state,
    make(mayOpenDeck) {
      if (state.isBusy) return;
      setState({ ...state, isBusy: true });
      void ask(run, mayOpenDeck).then(setState);
    },
    async end() {
      const { link } = state;
      const ended = link && (await call('DELETE /api/run-links/:key', { params: { key: link.key } }));
      if (ended) setState(ended.ok ? { fault: refuse('ended'), isBusy: false } : { link, fault: ended, isBusy: false });
    },
  };
}
