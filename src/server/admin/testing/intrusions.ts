const nothing = async () => ({});
const onOwner =
  (body) =>
  async ({ owner }) => ({ params: { id: owner.id }, body: body?.(owner) });
const onOwnersTeam =
  (body) =>
  async ({ owner }) => ({ params: (await owner.call('POST /api/teams', { body: { name: 'Otters' } })).body, body });

export const intrusions = {
  'GET /api/admin': nothing,
  'GET /api/admin/reports': nothing,
  'DELETE /api/admin/reports/:id': onOwner(() => ({ upTo: Number.MAX_SAFE_INTEGER })),
  'GET /api/admin/accounts': nothing,
  'GET /api/admin/accounts/:id': onOwner(),
  'PUT /api/admin/accounts/:id/alias': onOwner(() => ({ alias: 'Renamed' })),
  'PUT /api/admin/accounts/:id/role': onOwner(() => ({ role: 'admin' })),
  'PUT /api/admin/accounts/:id/suspension': onOwner(() => ({ reason: '' })),
  'DELETE /api/admin/accounts/:id/suspension': onOwner(),
  'POST /api/admin/accounts/:id/recovery-code': onOwner(),
  'DELETE /api/admin/accounts/:id': onOwner(({ alias }) => ({ alias })),
  'PUT /api/admin/teams/:id/name': onOwnersTeam({ name: 'Renamed' }),
  'DELETE /api/admin/teams/:id': onOwnersTeam(),
  'GET /api/admin/events': nothing,
  'POST /api/admin/events': async ({ server }) => ({
    body: { game: 'oddyssey', subjectId: 'geography', options: { mode: 'standard' }, endsAt: server.now() + 600_000 },
  }),
  'POST /api/admin/events/:id/end': async ({ server }) => ({
    params: { id: (await server.call('GET /api/events/active')).body.events[0].id },
  }),
};
