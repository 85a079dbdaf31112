import { compiled } from '#core/compiled.ts';
import { isClockAction, replayRun, type RunOutcome, type TimedAction } from '#core/driver.ts';
import { canonicalJson, hashContent } from '#core/hash.ts';
import { ok, refuse, type Result } from '#core/result.ts';
import type { GameTypes } from '#core/rules.ts';
import { RUN_FORMAT, RUN_FORMAT_VERSION, type RunRecord } from '#core/run-record.ts';
import { clockActionSchema, runRecordSchema } from '#core/run-schema.ts';
import { validate } from '#core/validate.ts';
import type { Deck } from '#decks/deck.ts';
import type { Game } from './game.ts';
import { gameById, rulesOf } from './registry.ts';

export type RunRefusal =
  | 'not_a_run'
  | 'newer_format'
  | 'invalid'
  | 'unknown_game'
  | 'unknown_rules'
  | 'content_changed'
  | 'impossible_action'
  | 'unfinished'
  | 'outcome_differs';

function parseActions(game: Game, actions: readonly TimedAction[]): Result<TimedAction[], 'invalid'> {
  const parsed: TimedAction[] = [];
  const ownSchema = compiled(game.schemas.action);
  for (const { at, action } of actions) {
    const schema = isClockAction(action) ? clockActionSchema : ownSchema;
    const checked = validate(schema, action, `actions[${parsed.length}].action`);
    if (!checked.ok) return checked;
    parsed.push({ at, action: checked.value });
  }
  return ok(parsed);
}

function parseRecord(json: unknown): Result<RunRecord, RunRefusal> {
  const { format, version } = (json ?? {}) as { format?: unknown; version?: unknown };
  if (format !== RUN_FORMAT) return refuse('not_a_run');
  if (typeof version === 'number' && version > RUN_FORMAT_VERSION) return refuse('newer_format', String(version));
  return validate(runRecordSchema, json);
}

type Checked = Result<{ record: RunRecord; outcome: RunOutcome }, RunRefusal>;

/** Checks that a record's actions give the outcome it claims, on content that is known to be sound and its own. */
export function checkRunOn(content: GameTypes['content'], record: RunRecord): Checked {
  const game = gameById(record.game);
  if (!game) return refuse('unknown_game', record.game);
  const rules = rulesOf(game, record.rulesVersion);
  if (!rules) return refuse('unknown_rules', String(record.rulesVersion));
  if (content.subject.id !== record.subject.id || content.subject.title !== record.subject.title)
    return refuse('content_changed');
  const options = validate(compiled(game.schemas.options), record.options, 'options');
  if (!options.ok) return options;
  const actions = parseActions(game, record.actions);
  if (!actions.ok) return actions;

  const run = replayRun(rules, { content, options: options.value, seed: record.seed }, actions.value, record.clockMs);
  if (!run.ok) return run;
  const { outcome } = run.value;
  if (!outcome || !record.outcome) return refuse('unfinished');
  // Keys nearly always come in the same order, and sorting them costs a tenth of the check.
  const isSame = (write: (value: unknown) => string): boolean => write(outcome) === write(record.outcome);
  if (isSame(JSON.stringify) || isSame(canonicalJson)) return ok({ record, outcome });
  const claimed = record.outcome.score;
  return refuse(
    'outcome_differs',
    claimed === outcome.score ? 'the details differ' : `it claims ${claimed} and they give ${outcome.score}`,
  );
}

/** Checks content of unknown origin: its shape, and that a deck fits the game. */
export function checkContent(game: Game, snapshot: unknown): Result<GameTypes['content'], 'invalid'> {
  const content = validate(game.schemas.content, snapshot, 'content');
  const isUnfit = content.ok && 'deck' in content.value && !game.fromDeck(content.value.deck as Deck).content;
  return isUnfit ? refuse('invalid', 'content: the deck does not fit the game') : content;
}

/** Checks a run file of unknown origin: its shape, its snapshot, and its actions. */
export function checkRunFile(json: unknown): Checked {
  const record = parseRecord(json);
  if (!record.ok) return record;
  const game = gameById(record.value.game);
  if (!game) return refuse('unknown_game', record.value.game);
  const snapshot = (json as { content?: unknown }).content;
  const content = checkContent(game, snapshot);
  if (!content.ok) return content;
  if (hashContent(snapshot) !== record.value.contentHash) return refuse('content_changed');
  return checkRunOn(content.value, record.value);
}
