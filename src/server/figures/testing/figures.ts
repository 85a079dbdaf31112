import { randomId } from '../../ids.ts';

/** Reports a visit as a player's device, or as the server's `call` for a visitor. */
export const reportVisit = (device, visit = {}, errors = []) =>
  device.call('POST /api/figures/visits', {
    body: { visit: { id: randomId(), seconds: 30, steps: 1, left: [], ...visit }, errors },
  });

export const choose = (device, isCounted) => device.call('PUT /api/figures/choice', { body: { isCounted } });

/** What an admin is shown once the sweeps have run. */
export async function shown(server, admin, path, query = {}) {
  await server.sweeps.runAll('every five seconds');
  return (await admin.call(`GET /api/admin/${path}`, { query })).body;
}
