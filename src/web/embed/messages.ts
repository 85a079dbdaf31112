import { markOf } from '#api/mark.ts';
import type { FinishedRun } from '#core/run-record.ts';
import { callAsVisitor } from '../online/client.ts';

const VERSION = 1;

let allowed: readonly string[] | undefined;

/** Asked for at the start, since the network may be gone by the end of a run. Unknown means none. */
export async function allowedOrigins(): Promise<readonly string[]> {
  if (allowed) return allowed;
  const server = await callAsVisitor('GET /api/server');
  if (server.ok) allowed = server.value.embedOrigins;
  return allowed ?? [];
}

function messagesAbout({ id, game, subject, outcome }: FinishedRun, isNew: boolean): object[] {
  const { score, ...mark } = markOf(outcome);
  const { division, items, summary } = outcome;
  const about = { source: 'deckade', version: VERSION, game, runId: id, isNew };
  return [
    { ...about, type: 'score', score, details: { subject, division, ...mark, asked: items.length, items, summary } },
    { ...about, type: 'complete' },
  ];
}

/** The browser delivers a message only if the page around the frame has the origin that it is addressed to. */
export async function tellHost(run: FinishedRun, isNew: boolean): Promise<void> {
  const origins = new Set(await allowedOrigins());
  for (const origin of origins) for (const message of messagesAbout(run, isNew)) parent.postMessage(message, origin);
}
