export const report = (more = {}) => ({
  bank: 'oddyssey',
  subject: 'geography',
  item: 'continents',
  language: 'en',
  reason: 'wrong',
  note: '',
  ...more,
});

export const submission = (more = {}, wording = {}) => ({
  bank: 'oddyssey',
  subject: 'geography',
  note: '',
  question: {
    language: 'en',
    difficulty: 'easy',
    prompt: 'Which is not a Baltic port?',
    members: ['Riga', 'Tallinn', 'Gdansk'],
    odd: 'Bergen',
    why: 'Bergen faces the North Sea.',
    ...wording,
  },
  ...more,
});
