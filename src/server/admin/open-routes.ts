/** What is a player's own, and lessons. A feature that is not listed is closed to a suspended player. */
const OPEN_FEATURES = new Set(
  `account admin blobs blocks changes classes documents edition figures google guests health me progress push reviews
  runs server sessions`.split(/\s+/),
);

const EXCEPTIONS: Record<string, boolean> = {
  'PUT /api/account/alias': false,
  // It would put a suspended guest's runs on the boards under another name.
  'POST /api/account/merge': false,
  'PUT /api/runs/:id/link': false,
  'GET /api/boards': true,
  'GET /api/run-links': true,
  'GET /api/run-links/:key': true,
  'PUT /api/feed/sharing': true,
  'GET /api/deck-links/:key': true,
  'GET /api/decks/:deckId/link': true,
  'POST /api/questions/unseen': true,
};

/** `name` is a route's, such as `GET /api/me`. Anyone may take back what they have shared, or leave. */
export function isOpenWhenSuspended(name: string): boolean {
  return EXCEPTIONS[name] ?? (name.startsWith('DELETE ') || OPEN_FEATURES.has(name.split('/')[2] ?? ''));
}
