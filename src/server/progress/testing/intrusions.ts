import { botRun } from '../../testing/runs.ts';

export const intrusions = {
  async 'GET /api/progress'({ server, owner }) {
    await owner.call('POST /api/runs', { body: await botRun(server, 'oddyssey') });
    return {};
  },
};
