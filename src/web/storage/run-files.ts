import type { RunFile } from '#core/run-record.ts';
import { askToPersist, commitNow, tellOtherTabs, withDatabase } from './database.ts';
import { randomId } from './ids.ts';
import { keepLastMoves } from './last-moves.ts';
import { showRuns } from './runs.ts';

/** Runs whose latest state is not in the database yet, or could not be put there. */
const unsaved = new Map<string, RunFile>();

/** As it is to be stored. Only one is rescued: where the database never works, all would fill localStorage too. */
let lastUnsaved: (() => RunFile | undefined) | undefined;
globalThis.addEventListener?.('pagehide', () => {
  const file = lastUnsaved?.();
  if (file) keepLastMoves(file);
});

export async function readRun(id: string): Promise<RunFile | undefined> {
  return (
    unsaved.get(id) ??
    withDatabase('runs', async (database) => {
      const transaction = database.transaction(['runs', 'logs', 'snapshots']);
      const header = await transaction.objectStore('runs').get(id);
      if (!header) return undefined;
      const actions = await transaction.objectStore('logs').get(id);
      const content = await transaction.objectStore('snapshots').get(header.contentHash);
      return { ...header, actions, content } as RunFile;
    })
  );
}

function isPrefix(start: readonly unknown[], whole: readonly unknown[]): boolean {
  return JSON.stringify(start) === JSON.stringify(whole.slice(0, start.length));
}

/**
 * Gives the function that saves one run as it goes. If another tab has meanwhile played on from the same run,
 * this tab's version continues under a new id, so that neither overwrites the other. With `giveWay` it is dropped
 * instead, and that is called.
 */
export function runSaver(giveWay?: () => void): (file: RunFile) => Promise<void> {
  let fork: Pick<RunFile, 'id' | 'startedAt'> | undefined;
  let queue = Promise.resolve();

  async function write(played: RunFile): Promise<void> {
    let isDropped = false;
    const saved = await withDatabase('runs', async (database) => {
      const { actions, content, ...header } = { ...played, ...fork };
      const transaction = database.transaction(['runs', 'logs', 'snapshots'], 'readwrite');
      const [runs, logs, snapshots] = [
        transaction.objectStore('runs'),
        transaction.objectStore('logs'),
        transaction.objectStore('snapshots'),
      ];
      const put = async (): Promise<void> => {
        const [stored, log = [], hasSnapshot] = await Promise.all([
          runs.get(header.id),
          logs.get(header.id),
          snapshots.getKey(header.contentHash),
        ]);
        if (!isPrefix(log, actions) || (stored?.outcome && (!header.outcome || log.length < actions.length))) {
          if (stored) showRuns([stored]);
          isDropped = Boolean(giveWay);
          if (isDropped) return;
          fork = { id: randomId(), startedAt: Date.now() };
          Object.assign(header, fork);
        }
        await commitNow(
          transaction,
          runs.put(header),
          logs.put(actions, header.id),
          hasSnapshot ?? snapshots.put(content, header.contentHash),
        );
      };
      await Promise.all([put(), transaction.done]);
      return header;
    });
    if (!saved) return;
    if (unsaved.get(played.id) === played) unsaved.delete(played.id);
    if (isDropped) return giveWay?.();
    if (fork) showRuns([saved]);
    if (saved.outcome) askToPersist();
    tellOtherTabs('runs', saved.id);
  }

  return (file) => {
    const { actions: _actions, content: _content, ...header } = file;
    unsaved.set(file.id, file);
    lastUnsaved = () => (unsaved.has(file.id) ? { ...file, ...fork } : undefined);
    showRuns([{ ...header, ...fork }]);
    queue = queue.then(() => write(file));
    return queue;
  };
}
