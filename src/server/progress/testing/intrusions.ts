import { botRun } from '../../testing/runs.ts';

export const intrusions = {
  async 'GET /api/progress'({ server, owner }) {
    await owner.call('POST /api/runs', { body: await botRun(server, 'oddyssey') });
    return {};
  },
  async 'POST /api/progress/frames'({ owner, secret }) {
    const body = { kind: 'setting', key: 'cosmetic.frame', body: { value: secret }, basedOn: 0 };
    await owner.call('PUT /api/documents', { body });
    return { body: { ids: [owner.id] } };
  },
};
