import { dateOfDay, utcDayAt } from '#core/calendar.ts';
import { FUNNEL_STEPS, PACE_BOUNDS_SECONDS, VISIT_BOUNDS_MINUTES } from '#api/figure-scales.ts';
import type { Answered, Overview } from '#api/figures.ts';
import { compareText, groupBy, range, sum } from '#core/lists.ts';
import type { Subject } from '#core/rules.ts';
import { gameById, GAMES } from '#games/registry.ts';
import type { CatalogueEntry } from '../blobs/catalogue.ts';
import { query, type Database } from '../database/database.ts';
import type { Services } from '../feature.ts';
import { topicOfQuestions } from './tallies.ts';

interface Sums {
  total: number;
  passed: number;
  skipped: number;
}
interface Period {
  days: number;
  language: string;
}

const NONE: Sums = { total: 0, passed: 0, skipped: 0 };

async function sumsBy(db: Database, key: 'name' | 'day', topic: string, firstDay: number): Promise<Map<string, Sums>> {
  const rows = await query<Sums & { key: string | number }>(
    db,
    `select ${key} as key, sum(total) as total, sum(passed) as passed, sum(skipped) as skipped
    from "figureTotals" where topic = ? and day >= ? group by ${key} order by ${key}`,
    [topic, firstDay],
  );
  return new Map(rows.map((row) => [String(row.key), row]));
}

const totalOf = (sums: Map<string, Sums>, name: string | number): number => sums.get(String(name))?.total ?? 0;

const inLanguage = (versions: readonly CatalogueEntry[], wanted: string): CatalogueEntry | undefined =>
  versions.find(({ language }) => language === wanted) ?? versions[0];

export async function overviewOf({ db, catalogue, now }: Services, { days, language }: Period): Promise<Overview> {
  const first = utcDayAt(now()) - days + 1;
  const byName = (topic: string): Promise<Map<string, Sums>> => sumsBy(db, 'name', topic, first);
  const [visitsByDay, runsByDay] = [await sumsBy(db, 'day', 'visits', first), await sumsBy(db, 'day', 'runs', first)];
  const [visits, lengths, left] = [await byName('visits'), await byName('lengths'), await byName('left')];
  const [runs, answers, pace, aids] = [
    await byName('runs'),
    await byName('answers'),
    await byName('pace'),
    await byName('aids'),
  ];
  const versions = groupBy(catalogue.entries(), ({ game, subject }) => `${game} ${subject.id}`);
  const steps = range(FUNNEL_STEPS.length).map((index) => totalOf(visits, index + 1));

  const subjects = [...(await byName('subjects'))].map(([name, { total, passed }]) => {
    const [game = '', ...words] = name.split(' ');
    const id = words.join(' ');
    const subject = inLanguage(versions.get(name) ?? [], language)?.subject ?? (id ? { id, title: id } : undefined);
    return { game, subject, runs: total, finished: passed };
  });
  return {
    days: range(days).map((index) => ({
      date: dateOfDay(first + index),
      visits: totalOf(visitsByDay, first + index),
      runs: totalOf(runsByDay, first + index),
    })),
    funnel: steps.map((_, index) => sum(steps.slice(index))),
    visitLengths: range(VISIT_BOUNDS_MINUTES.length + 1).map((bar) => totalOf(lengths, bar)),
    games: GAMES.map(({ rules: { id: game } }) => {
      const { total, passed } = runs.get(game) ?? NONE;
      return {
        game,
        finished: passed,
        endedEarly: total - passed,
        left: totalOf(left, game),
        asked: totalOf(answers, game),
        right: answers.get(game)?.passed ?? 0,
        pace: range(PACE_BOUNDS_SECONDS.length + 1).map((bar) => totalOf(pace, `${game} ${bar}`)),
        aids: [...aids]
          .filter(([name]) => name.startsWith(`${game} `))
          .map(([name, used]) => ({ aid: name.slice(game.length + 1), uses: used.total }))
          .toSorted((a, b) => b.uses - a.uses),
      };
    }),
    subjects: subjects.toSorted((a, b) => b.runs - a.runs),
  };
}

/** Drawn towards a half, so that one miss does not make a question the hardest of all. */
const easeOf = ({ right, wrong, skipped }: Answered): number => (right + 1) / (right + wrong + skipped + 2);

/** Today's questions of a subject, without those that nobody was asked. */
export async function questionsOf(
  { db, catalogue, now }: Services,
  { game, subject, days, language }: Period & { game: string; subject: string },
): Promise<{ subject: Subject; questions: Answered[] } | undefined> {
  const versions = catalogue.entries().filter((entry) => entry.game === game && entry.subject.id === subject);
  const version = inLanguage(versions, language);
  const content = version && (await catalogue.read(game, version.hash));
  if (!content) return undefined;
  const sums = await sumsBy(db, 'name', topicOfQuestions(game, subject), utcDayAt(now()) - days + 1);
  const questions = (gameById(game)?.lesson.questions(content) ?? []).flatMap((question) => {
    const { total, passed, skipped } = sums.get(question.id) ?? NONE;
    return total > 0 ? { question, right: passed, wrong: total - passed - skipped, skipped } : [];
  });
  return {
    subject: content.subject,
    questions: questions.toSorted((a, b) => easeOf(a) - easeOf(b) || compareText(a.question.id, b.question.id)),
  };
}
