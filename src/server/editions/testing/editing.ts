export async function formOf(admin, { bank, subject, item }) {
  return (await admin.call('GET /api/admin/content/:bank/question', { params: { bank }, query: { subject, item } }))
    .body;
}

/** Changes a question as it now stands, and gives the answer's body, which is `{}` if all went well. */
export async function change(admin, place, asked, more = {}) {
  const { bank, subject, item } = place;
  const body = { subject, item, basedOn: (await formOf(admin, place)).version, change: asked, ...more };
  return (await admin.call('PUT /api/admin/content/:bank/question', { params: { bank }, body })).body;
}

/** Saves a question after `mend` has changed the values of its form. */
export async function correct(admin, place, mend, more = {}) {
  const { value } = await formOf(admin, place);
  mend(value);
  return change(admin, place, { type: 'save', value }, more);
}
