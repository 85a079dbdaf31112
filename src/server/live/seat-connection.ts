import { deltaOf } from '#api/delta.ts';
import type { LiveMessage, LiveRequest } from '#api/live.ts';
import { compiled } from '#core/compiled.ts';
import { Connection } from './connection.ts';
import type { Engine } from './engine.ts';
import type { Line } from './line.ts';
import {
  draftOf,
  progressOf,
  timeOf,
  viewOfRun,
  WINDOW,
  withAction,
  withOutage,
  withOwnAction,
  withRoomChanges,
  withTime,
  type Draft,
  type LiveRun,
} from './live-run.ts';
import type { OpenRoom } from './open-room.ts';
import type { Room, Seat } from './room.ts';

/** A client pings every few seconds, so after this its phone is asleep or its Wi-Fi gone. */
const GONE_AFTER_MS = 10_000;

type Step = () => Promise<void> | void;
type Request<Type> = Extract<LiveRequest, { type: Type }>;

/** A player's socket. It runs their game one step at a time: apply, store, and only then answer. */
export class SeatConnection extends Connection {
  seat: Seat;
  live: LiveRun | undefined;
  readonly #engine: Engine;
  #room: Room;
  #sentView: unknown;
  #sentPlace = '';
  /** Emptied once all are done. */
  readonly #steps: Step[] = [];

  constructor(line: Line, open: OpenRoom, engine: Engine, room: Room, seat: Seat) {
    super(line, open, engine.services.now);
    this.#engine = engine;
    this.#room = room;
    this.seat = seat;
  }

  #inTurn(step: Step): void {
    this.#evenIfClosed(() => (this.socket.readyState === this.socket.OPEN ? step() : undefined));
  }

  /** An answer counts although its page was closed just after it. */
  #evenIfClosed(step: Step): void {
    if (this.#steps.push(step) === 1) void this.#takeSteps();
  }

  async #takeSteps(): Promise<void> {
    for (const step of this.#steps) {
      try {
        if (!this.isClosedByUs) await step();
      } catch (error) {
        this.#engine.services.app.log.error({ err: error }, 'a live run failed');
        this.close('failed');
      }
    }
    this.#steps.length = 0;
  }

  #sendRun(events?: readonly unknown[]): void {
    const run = this.live && viewOfRun(this.live, this.now());
    this.#sentView = run?.view;
    this.send({ type: 'run', run, events });
  }

  /** False if another process had written the run. It is then as that one left it. */
  async #store(draft: Draft): Promise<boolean> {
    const isNew = draft.added.length > 0 || (draft.run.outcome && !this.live?.run.outcome);
    const isStored = !isNew || (await this.#engine.save(draft, this.seat));
    this.live = isStored ? draft : await this.#engine.runs.latest(this.#room, this.seat);
    return isStored;
  }

  /** A change of the server's own making. */
  async #change(change: (draft: Draft) => Draft, { alwaysSend = false } = {}): Promise<void> {
    const before = this.live;
    if (before && !before.run.outcome) {
      const draft = withRoomChanges(change(draftOf(before)), this.#room, this.seat, this.now());
      if ((draft.added.length > 0 || draft.run.outcome) && !(await this.#store(draft)))
        return this.#change(change, { alwaysSend: true });
    }
    if (alwaysSend || this.live !== before) this.#sendRun();
  }

  greet(lostAt: number | undefined): void {
    this.#inTurn(async () => {
      this.showRoom(this.#room, this.seat);
      this.sendAllStandings();
      this.live = await this.#engine.runs.latest(this.#room, this.seat);
      const downMs = this.live ? this.#engine.downMs(this.live) : 0;
      await this.#change((draft) => withOutage(draft, this.#room, { lostAt, now: this.now(), downMs }), {
        alwaysSend: true,
      });
      this.#sendPlace();
    });
  }

  start(): void {
    this.#inTurn(async () => {
      const room = this.#room;
      const attempt = (this.live?.row.attempt ?? 0) + 1;
      if (this.live && !this.live.run.outcome) return this.#sendRun();
      if (room.phase !== 'playing') return this.send({ type: 'refused', code: 'not_playing' });
      if (attempt > room.rules.attempts) return this.send({ type: 'refused', code: 'no_attempts_left' });
      this.live =
        (await this.#engine.runs.begin(room, this.seat, attempt)) ?? (await this.#engine.runs.latest(room, this.seat));
      if (this.live) this.#engine.tellProgress(this.live, progressOf(this.live, this.seat.number));
      await this.#change((draft) => draft, { alwaysSend: true });
    });
  }

  /** Written before the commit, while the run is still in the processor's cache. */
  #replyTo(draft: Draft, n?: number): () => void {
    if (draft.run.outcome) return () => this.#sendRun(draft.events);
    const view = draft.rules.view(draft.run.state);
    const events = draft.events.length > 0 ? deltaOf(undefined, draft.events, view) : undefined;
    const place = this.#room.rules.standings === 'place' ? this.open.standings.places.get(this.seat.number) : undefined;
    const step: LiveMessage = {
      type: 'step',
      n,
      at: draft.run.nowMs,
      view: deltaOf(this.#sentView, view),
      events,
      place,
    };
    const text = JSON.stringify(step);
    return () => {
      this.send(text);
      this.#sentView = view;
    };
  }

  async #act(request: Request<'act'>, receivedAt: number): Promise<void> {
    const { n, at: claimed, action } = request;
    const { live } = this;
    const refuse = (code: string): void => this.send({ type: 'refused', n, code });
    if (!live) return refuse('no_run');
    if (n <= live.taken) return this.#sendRun(n === live.taken ? live.lastEvents : undefined);
    if (n > live.taken + 1) return refuse('out_of_order');
    if (live.run.outcome) return refuse('run_is_over');
    if (receivedAt - live.row.startedAt < -WINDOW.aheadMs) return refuse('not_started');
    const at = timeOf(live, claimed, receivedAt);
    if ((action as { type?: unknown } | undefined)?.type === 'end')
      return this.#change((draft) => withOwnAction(draft, at, { type: 'end' }));

    const parsed = compiled(live.game.schemas.action).safeParse(action);
    if (!parsed.success) return refuse('invalid');
    const applied = withAction(draftOf(live), { at, action: parsed.data });
    if (!applied.ok) {
      refuse(applied.code);
      return applied.code === 'run_is_over' ? this.#change((draft) => withTime(draft, at)) : undefined;
    }
    const reply = this.#replyTo(applied.value, n);
    if (await this.#engine.save(applied.value, this.seat)) {
      this.live = applied.value;
      return reply();
    }
    this.live = await this.#engine.runs.latest(this.#room, this.seat);
    this.#sendRun();
    return this.#act(request, receivedAt);
  }

  act(request: Request<'act'>): void {
    const receivedAt = this.now();
    this.#evenIfClosed(() => this.#act(request, receivedAt));
  }

  tick({ at }: Request<'tick'>): void {
    this.#inTurn(async () => {
      if (!this.live || this.live.run.outcome || this.now() < this.live.row.startedAt) return this.#sendRun();
      const draft = withTime(draftOf(this.live), timeOf(this.live, at, this.now()));
      return (await this.#store(draft)) ? this.#replyTo(draft)() : this.#sendRun();
    });
  }

  /** Ends a run whose time is up although its client, which is still on the line, has not said so. */
  endIfOverdue(): void {
    const { live } = this;
    if (!live || live.run.outcome) return;
    const dueMs = this.#engine.dueMs(live, this.#room);
    if (dueMs > live.run.nowMs) this.#inTurn(() => this.#change((draft) => withTime(draft, dueMs)));
  }

  presentSeat(): number | undefined {
    return this.socket.readyState === this.socket.OPEN ? this.seat.number : undefined;
  }

  override roomChanged(isRoomDifferent: boolean): void {
    const { room } = this.open;
    const seat = this.open.standings.seats.get(this.seat.number);
    if (!room || !seat) return;
    if (seat.token !== this.seat.token) return this.close('replaced');
    if (seat.status !== 'in') return this.close('removed');
    if (!isRoomDifferent && seat.version === this.seat.version) return;
    // Storing a pause now would use up the time since the line went dead. On its return that is given back first.
    if (this.live && !this.live.run.outcome && Date.now() - this.heardAt > GONE_AFTER_MS)
      return this.socket.terminate();
    this.#inTurn(async () => {
      const { round, rules } = this.#room;
      [this.#room, this.seat] = [room, seat];
      if (room.round !== round) this.live = undefined;
      this.showRoom(room, seat);
      if (rules.standings !== room.rules.standings) this.sendAllStandings();
      await this.#change((draft) => draft, { alwaysSend: room.round !== round });
    });
  }

  #sendPlace(): void {
    const { places } = this.open.standings;
    const place = places.get(this.seat.number);
    const text = `${this.#room.round} ${place} ${places.size}`;
    if (this.#room.rules.standings !== 'place' || !this.live?.run.outcome || !place || text === this.#sentPlace) return;
    this.#sentPlace = text;
    this.send({ type: 'place', place, of: places.size });
  }

  override sendAllStandings(): void {
    if (this.#room.rules.standings === 'all') super.sendAllStandings();
  }

  override standingsChanged(message: string): void {
    if (this.#room.rules.standings === 'all') this.send(message);
    else if (this.live?.run.outcome) this.#sendPlace();
  }
}
