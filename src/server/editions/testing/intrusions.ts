import { report, submission } from './notes.ts';

const params = { bank: 'oddyssey' };
const place = { subject: 'geography', item: 'continents' };

/** The stranger picks the id that the owner picked. */
const underOwnersId =
  (name, bodyOf) =>
  async ({ owner, secret }) => {
    await owner.call(name, { params: { id: 'same' }, body: bodyOf({ note: secret }) });
    return { params: { id: 'same' }, body: bodyOf() };
  };

async function reportBy({ owner, secret }) {
  await owner.call('PUT /api/question-reports/:id', { params: { id: 'one' }, body: report({ note: secret }) });
}

export const intrusions = {
  'GET /api/edition': async () => ({}),
  'GET /api/edition/files/:hash': async () => ({ params: { hash: '0'.repeat(64) } }),
  'PUT /api/question-reports/:id': underOwnersId('PUT /api/question-reports/:id', report),
  'PUT /api/question-submissions/:id': underOwnersId('PUT /api/question-submissions/:id', submission),
  'GET /api/admin/content/:bank': async () => ({ params }),
  'GET /api/admin/content/:bank/subject': async () => ({ params, query: place }),
  'GET /api/admin/content/:bank/questions': async () => ({ params }),
  'GET /api/admin/content/:bank/question': async () => ({ params, query: place }),
  'PUT /api/admin/content/:bank/question': async () => ({
    params,
    body: { ...place, basedOn: '0', change: { type: 'retire' } },
  }),
  'POST /api/admin/content/:bank/revert': async () => ({ params, body: { ...place, basedOn: '0' } }),
  'GET /api/admin/icons': async () => ({ query: { search: 'cat' } }),
  async 'GET /api/admin/questions'(scene) {
    await reportBy(scene);
    return { query: { kind: 'report' } };
  },
  async 'POST /api/admin/questions/dismiss'(scene) {
    await reportBy(scene);
    return { body: { question: 'oddyssey geography continents', upTo: scene.server.now() } };
  },
};
