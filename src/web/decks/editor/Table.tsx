import { useCallback, useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { defaultRangeExtractor, useWindowVirtualizer, type Range } from '@tanstack/react-virtual';
import { useStore } from 'zustand';
import { DECK_LIMITS } from '#decks/deck.ts';
import { useLater } from '../../ui/Later.tsx';
import { useText } from '../text.ts';
import { Row } from './Row.tsx';
import { useSession } from './session.ts';

const ROW_HEIGHTS = { stacked: 108, wide: 58 };
const STACKED_BELOW = 640;
const GAP = 6;
/** Placing more rows takes long enough to get a frame of its own. */
const MOST_PLACED_AT_ONCE = 10_000;

/** Only the rows in view are drawn, and the active one, which must not lose the caret to a scroll. */
export function Table(props: { toolbar: RefObject<HTMLElement | null>; onDetails(id: string): void }): ReactNode {
  const t = useText();
  const session = useSession();
  const { items, promptLanguage, answerLanguage } = useStore(session.state, ({ deck }) => deck);
  const order = useStore(session.state, (state) => state.order);
  const { blank, activeId, wanted } = useStore(session.view);
  const list = useRef<HTMLOListElement>(null);
  const [top, setTop] = useState(0);
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- a notice or a folded panel above the list moves it
  useLayoutEffect(() => setTop(list.current?.offsetTop ?? 0));

  // Read once: the list asks for each of 100,000 rows.
  const [rowHeight] = useState(() => ROW_HEIGHTS[innerWidth < STACKED_BELOW ? 'stacked' : 'wide']);
  const active = session.indexOf(activeId);
  const count = Math.min(items.length + 1, DECK_LIMITS.items);
  const mayPlace = useLater(true, count <= MOST_PLACED_AT_ONCE);
  // oxlint-disable-next-line react/incompatible-library -- only with the React Compiler, which we do not use
  const virtualizer = useWindowVirtualizer({
    // Placed only once the list's own place is known, or they would all be placed twice.
    count: top > 0 && mayPlace ? count : 0,
    estimateSize: () => rowHeight,
    // A new function makes the list place every row again, which typing must not do.
    // oxlint-disable-next-line react-hooks/exhaustive-deps
    getItemKey: useCallback((index: number) => session.rowAt(index)?.id ?? index, [session, order]),
    gap: GAP,
    overscan: 3,
    scrollMargin: top,
    rangeExtractor: useCallback(
      (range: Range) =>
        [...new Set([...defaultRangeExtractor(range), ...(active < 0 ? [] : [active])])].toSorted((a, b) => a - b),
      [active],
    ),
  });

  const showActive = useEffectEvent(() => {
    const row = list.current?.querySelector<HTMLElement>(`[data-index="${active}"]`);
    if (!row) return;
    row.style.scrollMargin = `${(props.toolbar.current?.offsetHeight ?? 0) + GAP}px 0 ${ROW_HEIGHTS.wide}px`;
    row.scrollIntoView({ block: 'nearest' });
    const field = row.querySelector<HTMLTextAreaElement>(`[data-side="${wanted?.side}"] textarea`);
    if (!field || field === document.activeElement || document.querySelector('dialog[open]')) return;
    field.focus({ preventScroll: true });
    field.setSelectionRange(field.value.length, field.value.length);
  });
  useLayoutEffect(() => wanted && showActive(), [wanted]);

  return (
    <ol ref={list} aria-label={t('cardList')} className="relative" style={{ height: virtualizer.getTotalSize() }}>
      {virtualizer.getVirtualItems().map(({ index, start }) => {
        const item = items[index] ?? blank;
        return (
          <li
            key={item.id}
            ref={virtualizer.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={count}
            className="absolute inset-x-0"
            style={{ top: start - top }}
          >
            <Row
              item={item}
              index={index}
              isBlank={item === blank}
              isActive={index === active}
              promptLanguage={promptLanguage}
              answerLanguage={answerLanguage}
              onDetails={props.onDetails}
            />
          </li>
        );
      })}
    </ol>
  );
}
