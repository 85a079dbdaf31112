import { create } from 'zustand';
import { MOST_SEATS_KEPT } from '#api/class-room.ts';
import type { Door, Knock } from '#api/classes.ts';
import { PER_SERVER } from '../online/server-address.ts';
import { randomId } from '../storage/ids.ts';
import { readJson, writeJson } from '../storage/local.ts';
import { CURRENT_PLAYER_ID } from '../storage/players.ts';

const DEVICE_KEY = 'deckade.classDevice';
const SEATS_KEY = `deckade.seats.${CURRENT_PLAYER_ID}${PER_SERVER}`;

export type KeptSeat = Pick<Door, 'code' | 'kind' | 'game' | 'title'> & { token: string };

function readSeats(): KeptSeat[] {
  return readJson<KeptSeat[]>(SEATS_KEY, (seats) => seats.filter((seat) => seat?.token)) ?? [];
}

/** The seats that this player has on this device, the latest first. */
export const useSeats = create<readonly KeptSeat[]>(readSeats);

function setSeat(code: string, seat: KeptSeat | undefined): void {
  const seats = [...(seat ? [seat] : []), ...readSeats().filter((other) => other.code !== code)].slice(
    0,
    MOST_SEATS_KEPT,
  );
  // If this fails, the seat lasts as long as the page. The host can then move it.
  writeJson(SEATS_KEY, seats);
  useSeats.setState(seats, true);
}

export function keepSeat({ code, kind, game, title, token }: Door): void {
  if (token) setSeat(code, { code, kind, game, title, token });
}

export function forgetSeat(code: string): void {
  setSeat(code, undefined);
}

let device: string | undefined;

export function knockOf(code: string, pass?: string | null): Knock {
  device ??= /^[0-9a-f]{32}$/.exec(readJson(DEVICE_KEY, String) ?? '')?.[0] ?? randomId();
  writeJson(DEVICE_KEY, device);
  return { code, pass: /^\w{1,64}$/.exec(pass ?? '')?.[0], device, person: CURRENT_PLAYER_ID };
}
