import type { Report } from '#api/classes.ts';
import { plainText, type RichText } from '#decks/rich-text.ts';
import type { Said } from '#games/lesson.ts';
import type { useText } from '../text.ts';

type Table = (string | number)[][];

interface Words {
  t: ReturnType<typeof useText>;
  said(said: Said): RichText;
  teamName(team: number): string;
}

const rounded = (value: number | undefined, scale: number): number | '' =>
  value === undefined ? '' : Math.round(value * scale);

export function pupilTable({ pupils, questions }: Report, { t, teamName }: Words): Table {
  const prompts = new Map(questions.map(({ question }) => [question.id, plainText(question.prompt)]));
  const headings = [
    'name',
    'team',
    'place',
    'attempts',
    'right',
    'score',
    'answered',
    'csv.accuracy',
    'csv.pace',
    'missed',
  ] as const;
  // Otherwise 9 right of 20 answered would seem to contradict an accuracy of 80 %.
  const hasRetries = pupils.some(({ result }) => result && result.attempts > 1);
  return [
    headings.map((heading) =>
      hasRetries && (heading === 'right' || heading === 'score') ? t('csv.best', { figure: t(heading) }) : t(heading),
    ),
    ...pupils.map(({ name, team, result }) => [
      name,
      team ? teamName(team) : '',
      result?.place ?? '',
      result?.attempts ?? 0,
      result?.right ?? '',
      result?.score ?? '',
      result?.answered ?? '',
      rounded(result?.accuracy, 100),
      rounded(result?.paceMs, 1),
      result?.missed.map((id) => prompts.get(id)).join('\n') ?? '',
    ]),
  ];
}

export function questionTable({ questions }: Report, { t, said }: Words): Table {
  const headings = ['question', 'rightAnswer', 'asked', 'right', 'csv.accuracy', 'csv.wrong'] as const;
  return [
    headings.map((heading) => t(heading)),
    ...questions.map(({ question, asked, right, wrong }) => [
      plainText(question.prompt),
      plainText(said(question.answer)),
      asked,
      right,
      rounded(right / asked, 100),
      wrong.map(({ given, count }) => `${plainText(said(given))} ×${count}`).join('\n'),
    ]),
  ];
}
