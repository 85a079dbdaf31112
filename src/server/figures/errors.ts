import { causeOf, type Cause } from '#api/error-cause.ts';
import type { ErrorGroup } from '#api/figures.ts';
import { query, transact, type Trx } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { sha256 } from '../ids.ts';

/** Of each source, so that clients cannot crowd out the server's own. Those not seen for longest go. */
const MOST_GROUPS = 200;
const MOST_WAITING = 50;

type Source = ErrorGroup['source'];
export type NoteError = (source: Source, cause: Cause, count: number) => void;

async function store(trx: Trx, source: Source, groups: ErrorGroup[]): Promise<void> {
  for (const { id, kind, message, frame, place, count, firstAt, lastAt } of groups)
    await query(
      trx,
      `insert into "errorGroups" (id, source, kind, message, frame, place, count, "firstAt", "lastAt")
      values (?, ?, ?, ?, ?, ?, ?, ?, ?)
      on conflict (id) do update set count = "errorGroups".count + excluded.count, "lastAt" = excluded."lastAt"`,
      [id, source, kind, message, frame, place, count, firstAt, lastAt],
    );
  await query(
    trx,
    `delete from "errorGroups" where source = ? and id not in
    (select id from "errorGroups" where source = ? order by "lastAt" desc, id limit ${MOST_GROUPS})`,
    [source, source],
  );
}

/** Errors wait in memory, so that a storm of them costs one write, and a fault of the database is kept once it is over. */
export function groupErrors({ app, db, errorListeners, now, sweep }: Services): NoteError {
  const waiting = { client: new Map<string, ErrorGroup>(), server: new Map<string, ErrorGroup>() };

  function keep(group: ErrorGroup): void {
    const groups = waiting[group.source];
    const known = groups.get(group.id);
    if (known) {
      known.count += group.count;
      known.firstAt = Math.min(known.firstAt, group.firstAt);
      known.lastAt = Math.max(known.lastAt, group.lastAt);
    } else if (groups.size < MOST_WAITING) groups.set(group.id, group);
  }

  const note: NoteError = (source, { kind, message, frame, place }, count) => {
    const id = sha256(JSON.stringify([source, kind, message, frame, place]));
    keep({ id, source, kind, message, frame, place, count, firstAt: now(), lastAt: now() });
  };

  const routes = new WeakMap<object, string>();
  app.addHook('onError', ({ method, routeOptions }, _, error, done) => {
    if (error instanceof Error && routeOptions.url) routes.set(error, `${method} ${routeOptions.url}`);
    done();
  });
  errorListeners.push((error) => note('server', causeOf(error, routes.get(error as object) ?? ''), 1));

  sweep('every five seconds', async () => {
    for (const source of ['server', 'client'] as const) {
      const groups = [...waiting[source].keys()].toSorted().flatMap((id) => waiting[source].get(id) ?? []);
      if (groups.length === 0) continue;
      waiting[source].clear();
      await transact(db, (trx) => store(trx, source, groups)).catch((error: unknown) => {
        groups.forEach(keep);
        throw error;
      });
    }
  });
  return note;
}
