import { useSyncExternalStore } from 'react';
import type { Challenge, ChallengeVerdict } from '#api/challenges.ts';
import { MINUTE_MS } from '#core/calendar.ts';
import type { RunHeader } from '#core/run-record.ts';
import { useLanguage } from '../i18n/text.ts';
import { watchDate } from '../shell/today.ts';
import { useRuns } from '../storage/runs.ts';
import { useText } from './text.ts';

/** Where a challenge stands for the player at this device. */
export type Stage =
  | 'invited'
  | 'yourTurn'
  | 'started'
  | 'unsent'
  | 'awaitingAnswer'
  | 'awaitingRun'
  | 'declined'
  | 'expired'
  | ChallengeVerdict;

export interface Standing {
  challenge: Challenge;
  stage: Stage;
  /** The run on this device that counts: the first. */
  run?: RunHeader;
  /** In words, while it is open. */
  timeLeft?: string;
}

function stageOf({ status, verdict, mine, isChallenger }: Challenge, isOverdue: boolean, run?: RunHeader): Stage {
  if (verdict) return verdict;
  if (status === 'declined') return status;
  if (status === 'expired' || isOverdue) return 'expired';
  if (mine) return status === 'invited' ? 'awaitingAnswer' : 'awaitingRun';
  if (run) return run.outcome ? 'unsent' : 'started';
  return status === 'invited' && !isChallenger ? 'invited' : 'yourTurn';
}

/** A game may rank by more than its score, and then the winner's figure is not the larger. */
export function isWonOtherwise({ verdict, mine, theirs }: Pick<Challenge, 'verdict' | 'mine' | 'theirs'>): boolean {
  if (!mine || !theirs || verdict === 'draw') return false;
  return verdict === 'won' ? mine.score <= theirs.score : mine.score >= theirs.score;
}

export function isOver(stage: Stage): boolean {
  return ['declined', 'expired', 'won', 'lost', 'draw'].includes(stage);
}

/** The device's clock may be wrong, so it ends a challenge only while the server cannot be asked. */
export function useStandings(challenges: readonly Challenge[], isStale: boolean): Standing[] {
  const t = useText();
  const language = useLanguage();
  const runs = useRuns();
  const now = useSyncExternalStore(watchDate, () => Math.ceil(Date.now() / MINUTE_MS) * MINUTE_MS);
  return challenges.map((challenge) => {
    const own = runs.filter(({ origin }) => origin?.kind === 'challenge' && origin.id === challenge.id);
    const run = own.findLast(({ outcome }) => outcome) ?? own.at(-1);
    const stage = stageOf(challenge, isStale && now > challenge.expiresAt, run);
    const minutes = Math.max(1, Math.ceil((challenge.expiresAt - now) / MINUTE_MS));
    const [unit, count] = minutes < 60 ? ['minute', minutes] : ['hour', Math.round(minutes / 60)];
    const time = count.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' });
    return { challenge, stage, run, timeLeft: isOver(stage) ? undefined : t('timeLeft', { time }) };
  });
}
