export const intrusions = {
  'POST /api/questions/unseen': async () => ({
    body: { game: 'oddyssey', subject: 'geography', language: 'en', seen: [] },
  }),
};
