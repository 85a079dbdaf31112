import { memo, useCallback, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { changeTower, upgradeCost, type BuildAction } from '#games/tower-defense/building.ts';
import { levelOf, msAtTick, tickOfWave, tierOf, type Field } from '#games/tower-defense/field.ts';
import { TOWER_KINDS, type TowerKind } from '#games/tower-defense/numbers.ts';
import type { TowerDefense, View } from '#games/tower-defense/types.ts';
import { announce } from '../feedback/announcer.ts';
import { cue } from '../feedback/cues.ts';
import type { PlayProps } from '../play/handle.ts';
import { useKeys } from '../ui/keys.ts';
import { Advice } from './Advice.tsx';
import { Banner } from './Banner.tsx';
import { BuildMenu } from './BuildMenu.tsx';
import { useFeedback } from './feedback.ts';
import { FieldCanvas } from './FieldCanvas.tsx';
import { Hud } from './Hud.tsx';
import { SPOT_KEYS } from './keys.ts';
import { QuestionPanel } from './QuestionPanel.tsx';
import { Spot } from './Spot.tsx';
import { useText } from './text.ts';
import { useIsWordy } from './wordy.ts';

const BANNER_MS = 2400;
/** The count of seconds to the next wave is never staler than this. */
const CLOCK_BEAT_MS = 500;

function affordableSpots(field: Field): boolean[] {
  const cheapest = Math.min(...TOWER_KINDS.map((kind) => tierOf(field, { kind, tier: 0 }).cost));
  return field.towers.map((tower) => field.gold >= (tower ? (upgradeCost(field, tower) ?? Infinity) : cheapest));
}

function Screen({ view, run, subject, timeFactor, active, pending }: PlayProps<TowerDefense>): ReactNode {
  const t = useText();
  const { field } = view;
  const { spots, waves } = levelOf(field);
  const screen = useRef<HTMLDivElement>(null);
  const [selected, setSelected] = useState<number>();
  const [considered, setConsidered] = useState<TowerKind>('archer');
  const isWordy = useIsWordy(view.question.options);
  useFeedback(run, view, active, screen);

  const focus = useCallback((selector: string) => screen.current?.querySelector<HTMLElement>(selector)?.focus(), []);
  const answer = useCallback(
    (question: number, option: number) => void run.act({ type: 'answer', question, option }),
    [run],
  );
  const select = useCallback(
    (spot: number) => {
      cue('tap');
      flushSync(() => setSelected((current) => (current === spot ? undefined : spot)));
      focus('[data-build-menu] button');
    },
    [focus],
  );
  const closeMenu = (): void => {
    focus(`[data-spot="${selected}"]`);
    setSelected(undefined);
  };
  const build = (action: BuildAction): void => {
    // Checked here too, since the server's refusal would come after the menu has closed.
    if (!changeTower(field, action).ok || !run.act(action)) {
      cue('tick');
      return announce(t('say.cannot', { gold: field.gold }));
    }
    if (action.type === 'upgrade') return;
    // The menu closes, or a second tap would fall on the button that takes this one's place.
    closeMenu();
  };
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    // Or it would also pause the run.
    event.preventDefault();
    closeMenu();
  };
  useKeys(active ? Object.fromEntries(spots.map((_, spot) => [SPOT_KEYS[spot], () => select(spot)])) : {});

  const range =
    selected === undefined ? 0 : tierOf(field, field.towers[selected] ?? { kind: considered, tier: 0 }).range;
  const reach = useMemo(() => (selected === undefined ? undefined : { spot: selected, range }), [selected, range]);
  const affordable = affordableSpots(field);
  const isWaveNew = field.wave > 0 && field.ms - msAtTick(field, tickOfWave(field, field.wave)) < BANNER_MS;

  return (
    <div ref={screen} data-wordy={isWordy || undefined} className="td-screen min-h-0 grow">
      <Hud
        gold={field.gold}
        lives={field.lives}
        wave={field.wave}
        waves={waves.length}
        score={view.score}
        title={`${subject.title} · ${t(`level.${field.level}`)}`}
        onPause={run.pause}
      />

      <div className="grid place-items-center [container-type:size] [grid-area:field]">
        <fieldset data-map={field.level} aria-label={t('field')} className="td-board relative">
          {/* A shortcut for a pointer. Any spot's own button closes its menu too. */}
          <div role="presentation" onClick={() => setSelected(undefined)}>
            <FieldCanvas run={run} version={field.version} level={field.level} reach={reach} />
          </div>
          {spots.map((cell, spot) => (
            <Spot
              key={spot}
              spot={spot}
              cell={cell}
              kind={field.towers[spot]?.kind}
              tier={field.towers[spot]?.tier ?? 0}
              affordable={affordable[spot] ?? false}
              selected={spot === selected}
              busy={pending.some((action) => action.type !== 'answer' && action.spot === spot)}
              onSelect={select}
            />
          ))}
          <Banner
            status={field.status}
            wave={isWaveNew ? field.wave : undefined}
            isLast={field.wave === waves.length}
          />
        </fieldset>
      </div>
      <div role="presentation" onKeyDown={closeOnEscape} className="[grid-area:dock]">
        {selected === undefined ? (
          <Advice view={view} affordable={affordable} timeFactor={timeFactor} />
        ) : (
          <BuildMenu key={selected} field={field} spot={selected} onAct={build} onConsider={setConsidered} />
        )}
      </div>
      <QuestionPanel
        view={view}
        run={run}
        picked={pending.find((action) => action.type === 'answer')?.option}
        onAnswer={answer}
      />
    </div>
  );
}

/** All of a view that the DOM shows. Most ticks only move creatures, which is the canvas's work. */
function wordsOf({ field, question }: View): string {
  const towers = field.towers.map((tower) => tower && tower.kind + tower.tier);
  const beat = Math.floor(field.ms / CLOCK_BEAT_MS);
  return [field.status, field.gold, field.lives, field.wave, towers, beat, question.number, !question.reveal].join();
}

export const Play = memo(
  Screen,
  (a, b) =>
    a.run === b.run &&
    a.active === b.active &&
    a.pending === b.pending &&
    a.timeFactor === b.timeFactor &&
    wordsOf(a.view) === wordsOf(b.view),
);
