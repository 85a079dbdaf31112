import { groupBy, itemAt } from '#core/lists.ts';
import { readFolder, type Authored, type ContentSource, type PublishedFiles } from '../authoring.ts';
import { DATES_PATH, monthOf, shardPath } from './schedule.ts';
import { authoredPuzzleSchema, type AuthoredPuzzle } from './schemas.ts';
import type { Puzzle } from './types.ts';

export const FOLDER = 'whenabouts';

const ICON_SIZE = 512;
/** Leaves a gap, so that no icon bleeds into its neighbour's view. */
const ICON_PITCH = 600;
const ICON_COLOUR = '#fff6e3';

export function readPuzzles(source: ContentSource, problems?: string[]): Authored<AuthoredPuzzle>[] {
  return readFolder(source, FOLDER, authoredPuzzleSchema, problems);
}

function spritePath(playDate: string): string {
  return `puzzles/art/${monthOf(playDate)}.svg`;
}

export function publishedPuzzle({ playDate, tag, events }: AuthoredPuzzle): Puzzle {
  return {
    playDate,
    tag,
    events: events.map(({ icon, region: _region, ...event }) => ({
      ...event,
      image_url: `/${spritePath(event.from ?? playDate)}#${icon}`,
    })),
  };
}

/** A column of icons, each with a `<view>` that an address's fragment selects. It has no CSS for a policy to block. */
function sprite(icons: readonly string[], source: ContentSource): string {
  const parts = icons.map((icon, index) => {
    const top = index * ICON_PITCH;
    const view = `<view id="${icon}" viewBox="0 ${top} ${ICON_SIZE} ${ICON_SIZE}"/>`;
    return `${view}<g transform="translate(0 ${top})">${source.icon(icon) ?? ''}</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${ICON_SIZE} ${ICON_SIZE}" color="${ICON_COLOUR}">${parts.join('')}</svg>`;
}

export function publish(source: ContentSource): PublishedFiles {
  const puzzles = readPuzzles(source).map(({ value }) => value);
  const files: PublishedFiles = new Map([[DATES_PATH, JSON.stringify(puzzles.map(({ playDate }) => playDate))]]);
  for (const month of groupBy(puzzles, ({ playDate }) => monthOf(playDate)).values()) {
    const { playDate } = itemAt(month, 0);
    const icons = new Set(month.flatMap(({ events }) => events.map(({ icon }) => icon)));
    files.set(shardPath(playDate), JSON.stringify(month.map(publishedPuzzle)));
    files.set(spritePath(playDate), sprite([...icons], source));
  }
  return files;
}
