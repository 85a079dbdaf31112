export const intrusions = { 'GET /api/admin': async () => ({}) };
