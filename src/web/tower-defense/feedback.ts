import { useEffect, useEffectEvent, type RefObject } from 'react';
import { itemAt } from '#core/lists.ts';
import { plainText } from '#decks/rich-text.ts';
import { levelOf } from '#games/tower-defense/field.ts';
import { CELL } from '#games/tower-defense/numbers.ts';
import type { GameEvent, TowerDefense, View } from '#games/tower-defense/types.ts';
import { afterPaint } from '../feedback/after-paint.ts';
import { announce } from '../feedback/announcer.ts';
import { useRunEvents, type RunHandle } from '../play/handle.ts';
import { COLUMNS, ROWS } from './art/shapes.ts';
import { sendCoins } from './coins.ts';
import { soundOf } from './sounds.ts';
import { useText } from './text.ts';

const COINS_FOR_AN_ANSWER = 5;
const COINS_FOR_A_SALE = 3;

function showGold(screen: Element, event: GameEvent): void {
  const send = (selector: string, count: number, across?: number, down?: number): void => {
    const origin = screen.querySelector(selector);
    // Just after a paint, measuring the page costs no layout.
    if (origin) afterPaint(() => sendCoins(screen, origin, count, across, down));
  };
  if (event.type === 'answered' && event.right) send(`[data-option="${event.option}"]`, COINS_FOR_AN_ANSWER);
  if (event.type === 'sold') send(`[data-spot="${event.spot}"]`, COINS_FOR_A_SALE);
  if (event.type === 'kill') send('canvas', 1, event.x / CELL / COLUMNS, event.y / CELL / ROWS);
}

/** Sound, flying coins, and words for a screen reader. Shots and kills are too many to be spoken. */
export function useFeedback(
  run: RunHandle<TowerDefense>,
  view: View,
  active: boolean,
  screen: RefObject<HTMLElement | null>,
): void {
  const t = useText();
  const { field, question } = view;

  useRunEvents(run, (event) => {
    soundOf(event);
    if (screen.current) showGold(screen.current, event);
    if (event.type === 'answered' && event.right) announce(t('say.right', { gold: event.gold }), 'assertive');
    if (event.type === 'wave') announce(t('waveOf', { wave: event.wave, waves: levelOf(field).waves.length }));
    if (event.type === 'life-lost') announce(t('say.lives', { count: event.left }));
    if (event.type === 'built' || event.type === 'upgraded' || event.type === 'sold') {
      announce(t(`say.${event.type}`, { tower: t(`tower.${event.kind}`), gold: event.purse }));
    }
  });

  const readOut = useEffectEvent(() => {
    const { prompt, options, reveal } = question;
    if (!reveal) {
      announce([plainText(prompt), ...options.map((text, index) => `${index + 1}: ${plainText(text)}`)].join('. '));
    } else if (reveal.chosen !== reveal.right) {
      announce(t('say.wrong', { answer: plainText(itemAt(options, reveal.right)) }), 'assertive');
    }
  });
  useEffect(() => {
    if (active) readOut();
  }, [active, question.number, question.reveal]);
}
