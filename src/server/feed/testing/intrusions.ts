import { befriend } from '../../friends/testing/friends.ts';
import { earn } from './feed.ts';

export const intrusions = {
  async 'GET /api/feed'({ server, owner, secret }) {
    await befriend(owner, await server.guest());
    await earn(server, owner, secret);
    return { query: {} };
  },
  async 'PUT /api/feed/sharing'({ owner }) {
    await owner.call('PUT /api/feed/sharing', { body: { isSharing: false } });
    return { body: { isSharing: true } };
  },
};
