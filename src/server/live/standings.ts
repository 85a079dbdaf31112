import type { LiveMessage, Progress, RoomView } from '#api/live.ts';
import { placesOf } from '#api/standings.ts';
import { viewOfSeat, type Seat } from './room.ts';

type Message = Extract<LiveMessage, { type: 'standings' }>;

/** A room's seats and their progress as one process knows them, and what of that it has yet to send. */
export class Standings {
  readonly seats = new Map<number, Seat>();
  places = new Map<number, number>();
  readonly #progress = new Map<number, Progress>();
  readonly #away = new Set<number>();
  readonly #changedSeats = new Set<number>();
  readonly #changedProgress = new Map<number, Progress>();
  #isAwayChanged = false;
  #isReplaced = false;
  #number = 0;

  setSeat(seat: Seat): void {
    this.seats.set(seat.number, seat);
    this.#changedSeats.add(seat.number);
    if (seat.status === 'in') return;
    this.#progress.delete(seat.number);
    this.#changedProgress.delete(seat.number);
  }

  isOut(number: number): boolean {
    return (this.seats.get(number)?.status ?? 'in') !== 'in';
  }

  /** It may come before the seat itself does. */
  setProgress(progress: Progress): void {
    const [number] = progress;
    if (this.isOut(number)) return;
    this.#progress.set(number, progress);
    this.#changedProgress.set(number, progress);
  }

  replaceProgress(all: Progress[]): void {
    this.#progress.clear();
    for (const progress of all) this.setProgress(progress);
    this.#isReplaced = true;
  }

  setAway(number: number, isAway: boolean): void {
    if (this.#away.has(number) === isAway) return;
    if (isAway) this.#away.add(number);
    else this.#away.delete(number);
    this.#isAwayChanged = true;
  }

  full(): Message {
    const seats = [...this.seats.values()].filter(({ status }) => status === 'in').map(viewOfSeat);
    return {
      type: 'standings',
      number: this.#number,
      full: true,
      seats,
      progress: [...this.#progress.values()],
      away: [...this.#away],
    };
  }

  #changes(): Message {
    const message: Message = { type: 'standings', number: this.#number };
    if (this.#changedProgress.size > 0) message.progress = [...this.#changedProgress.values()];
    for (const number of this.#changedSeats) {
      const seat = this.seats.get(number);
      if (seat?.status === 'in') (message.seats ??= []).push(viewOfSeat(seat));
      else (message.gone ??= []).push(number);
    }
    if (this.#isAwayChanged) message.away = [...this.#away];
    return message;
  }

  /** What changed since the last call, under the next number. Undefined if nothing did. */
  takeChanges(rankBy: RoomView['rankBy']): Message | undefined {
    if (this.#changedSeats.size + this.#changedProgress.size === 0 && !this.#isAwayChanged && !this.#isReplaced)
      return undefined;
    this.places = placesOf(rankBy, this.#progress.values());
    this.#number++;
    const message = this.#isReplaced ? this.full() : this.#changes();
    this.#changedSeats.clear();
    this.#changedProgress.clear();
    this.#isAwayChanged = this.#isReplaced = false;
    return message;
  }
}
