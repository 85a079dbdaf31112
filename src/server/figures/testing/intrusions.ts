import { randomId } from '../../ids.ts';

const nothing = async () => ({});

export const intrusions = {
  async 'POST /api/figures/visits'({ owner }) {
    const visit = { id: randomId(), seconds: 90, steps: 4, left: [] };
    await owner.call('POST /api/figures/visits', { body: { visit, errors: [] } });
    return { body: { visit: { ...visit, steps: 1 }, errors: [] } };
  },
  async 'PUT /api/figures/choice'({ owner }) {
    await owner.call('PUT /api/figures/choice', { body: { isCounted: false } });
    return { body: { isCounted: true } };
  },
  'GET /api/admin/figures': nothing,
  'GET /api/admin/figures/questions': async () => ({ query: { game: 'oddyssey', subject: 'geography' } }),
  'GET /api/admin/errors': nothing,
  'DELETE /api/admin/errors/:id': async () => ({ params: { id: randomId() } }),
};
