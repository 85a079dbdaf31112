import { aboutOf } from '#api/class-room.ts';
import type { OwnRound, Report } from '#api/classes.ts';
import { canonicalJson } from '#core/hash.ts';
import { groupBy, itemAt, sum } from '#core/lists.ts';
import { deckIdOf } from '#decks/deck.ts';
import type { LessonQuestion } from '#games/lesson.ts';
import type { Services } from '../feature.ts';
import { contentOf } from '../live/content.ts';
import type { Room, Seat } from '../live/room.ts';
import { lessonOf } from './deals.ts';
import { attemptsIn, bestOf, ranked, roundsOf, type Attempt, type Round } from './results.ts';
import { pupilsOfRound } from './roster.ts';
import { pupilsIn } from './seats.ts';

const OWN_ROUNDS_SHOWN = 10;

function firstOfEach<Thing extends { id: string }>(things: readonly Thing[]): Thing[] {
  return [...groupBy(things, ({ id }) => id).values()].map((alike) => itemAt(alike, 0));
}

const missesOf = (attempts: readonly Attempt[]): Attempt['misses'] =>
  firstOfEach(attempts.flatMap(({ misses }) => misses));

async function questionsOf(services: Services, { deal }: Round): Promise<LessonQuestion[]> {
  return lessonOf(deal).questions(await contentOf(services, deal));
}

/** Only a pupil's first answer to a question counts, since a later one may just remember the verdict. */
function byQuestion(questions: readonly LessonQuestion[], ofPupils: readonly Attempt[][]): Report['questions'] {
  const firstAnswers = ofPupils.flatMap((attempts) => {
    const given = new Map(missesOf(attempts).map((miss) => [miss.id, miss.given]));
    return firstOfEach(attempts.flatMap(({ answers }) => answers)).map(({ id, isRight }) => ({
      id,
      given: isRight ? undefined : given.get(id),
    }));
  });
  const answersTo = groupBy(firstAnswers, ({ id }) => id);
  return questions
    .flatMap((question) => {
      const answers = answersTo.get(question.id);
      if (!answers) return [];
      const misses = answers.flatMap(({ given }) => given ?? []);
      const wrong = [...groupBy(misses, canonicalJson).values()]
        .map((alike) => ({ given: itemAt(alike, 0), count: alike.length }))
        .toSorted((a, b) => b.count - a.count);
      return { question, asked: answers.length, right: answers.length - misses.length, wrong };
    })
    .toSorted((a, b) => b.asked - b.right - (a.asked - a.right) || a.right - b.right);
}

function resultOf({ rules }: Room, attempts: readonly Attempt[]) {
  const { score, right } = bestOf(rules.rankBy, attempts);
  const answers = attempts.flatMap((attempt) => attempt.answers);
  const anAnswer = (total: number): number | undefined => (answers.length > 0 ? total / answers.length : undefined);
  return {
    score,
    right,
    attempts: attempts.length,
    answered: answers.length,
    accuracy: anAnswer(sum(attempts.map((attempt) => attempt.right))),
    paceMs: anAnswer(sum(attempts.map(({ playedMs }) => playedMs))),
    missed: missesOf(attempts).map(({ id }) => id),
  };
}

const isOpen = (room: Room, { round }: Round): boolean => round === room.round && room.phase !== 'results';

/** Pupils who were removed are in no part of it. */
export async function reportOf(services: Services, room: Room, wanted: number | undefined): Promise<Report> {
  const { db } = services;
  const rounds = await roundsOf(db, room.id);
  const shown = rounds.find(({ round }) => round === wanted) ?? rounds.at(-1);
  const bySeat = groupBy(await attemptsIn(db, room.id, { round: shown?.round ?? 0 }), ({ seatId }) => seatId);
  const present =
    shown && !isOpen(room, shown)
      ? await pupilsOfRound(db, { roomId: room.id, round: shown.round }, ({ id }) => bySeat.has(id))
      : await pupilsIn(db, room.id);
  const pupils = present.map(({ id, number, name, team }) => ({
    pupil: { seat: number, name, team: team ?? undefined },
    attempts: bySeat.get(id) ?? [],
  }));
  const players = pupils.filter(({ attempts }) => attempts.length > 0);
  const results = players.map(({ pupil, attempts }) => ({ pupil, seat: pupil.seat, ...resultOf(room, attempts) }));
  return {
    rounds,
    shown: shown && { ...shown, isOpen: isOpen(room, shown) },
    pupils: [
      ...ranked(room.rules.rankBy, results).map(({ pupil, ...result }) => ({ ...pupil, result })),
      ...pupils.filter(({ attempts }) => attempts.length === 0).map(({ pupil }) => pupil),
    ],
    questions: byQuestion(
      shown ? await questionsOf(services, shown) : [],
      players.map(({ attempts }) => attempts),
    ),
  };
}

/** A deck holds every key, so it is kept back for as long as the class is playing it or is about to. */
export function deckOffer(room: Room, { subject }: Round): OwnRound['deck'] {
  const { deckIsKept, daily } = aboutOf(room);
  if (!deckIsKept || !deckIdOf(subject)) return undefined;
  const isPlayedOut = room.phase === 'results' ? !daily || daily.isOver : subject.id !== room.deal.subject.id;
  return isPlayedOut ? 'now' : 'later';
}

/** A run brings its content with it, so it waits for the deck. A daily's holds only the events of its day. */
export function runsOffer(room: Room, round: Round, answered: number): OwnRound['counts'] {
  const offer = deckIdOf(round.subject) ? deckOffer(room, round) : 'now';
  if (!offer || !round.date) return offer;
  return !isOpen(room, round) || answered === lessonOf(round.deal).questionsADay ? 'now' : 'later';
}

/** The latest first. It holds the keys of the questions that the pupil got wrong, and no others. */
export async function ownRounds(services: Services, room: Room, seat: Seat): Promise<OwnRound[]> {
  const byRound = groupBy(await attemptsIn(services.db, room.id, { seatId: seat.id }), ({ round }) => round);
  const rounds = (await roundsOf(services.db, room.id)).filter(
    ({ round }) => round === room.round || byRound.has(round),
  );
  const own: OwnRound[] = [];
  for (const round of rounds.slice(-OWN_ROUNDS_SHOWN).toReversed()) {
    const attempts = byRound.get(round.round) ?? [];
    const best = attempts.length > 0 ? bestOf(room.rules.rankBy, attempts) : undefined;
    const questions = new Map((await questionsOf(services, round)).map((question) => [question.id, question]));
    own.push({
      ...round,
      attempts: attempts.length,
      score: best?.score ?? 0,
      right: best?.right ?? 0,
      answered: best?.answers.length ?? 0,
      missed: missesOf(attempts).flatMap(({ given, ...asAsked }) => {
        const question = questions.get(asAsked.id);
        return question ? { question: { ...question, ...asAsked }, given } : [];
      }),
      deck: deckOffer(room, round),
      counts: runsOffer(room, round, best?.answers.length ?? 0),
    });
  }
  return own;
}
