import { normalizePath, type Rolldown } from 'vite';

function inWeb(files: RegExp): (id: string) => boolean {
  return (id) => files.test(/\/src\/web\/(.+)\.tsx?$/.exec(normalizePath(id))?.[1] ?? '');
}

/**
 * Split only by who shares it, the code of one game would come as a hundred files, each with its wait on poor Wi-Fi.
 * A group takes along what its files import, unless an earlier group has that.
 */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'home', tags: ['$initial'] },
  { name: 'after-home', test: inWeb(/^(shell\/(service-worker|edition)|sync\/wake|events\/Banner|.+\/TodayCard)$/) },
  { name: 'icons', test: /lucide-react/ },
  { name: 'parts', test: inWeb(/^(ui|feedback|storage|online)\//) },
  { name: 'play', test: inWeb(/^(play\/|decks\/(DeckPicker|FitNote|RichTextView)$|submit\/ReportButton$)/) },
  { name: 'gains', test: inWeb(/^progress\/(RunGains|LevelLink)$/) },
];
