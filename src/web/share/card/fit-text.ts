export interface TextBox {
  width: number;
  mostLines: number;
  /** Type sizes, in pixels. */
  largest: number;
  smallest: number;
}

export type Measure = (text: string, size: number) => number;

const SIZE_STEP = 2;
/** Far more than any box shows. It keeps an endless title from taking long. */
const MOST_CHARACTERS = 300;

const piecesOf = (text: string, granularity: 'word' | 'grapheme'): string[] =>
  Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), ({ segment }) => segment);

/** The pieces between which a line may break. Japanese has no spaces, and no line may start with closing punctuation. */
function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (const piece of piecesOf(text, 'word')) {
    const sticks = /^[\s\p{Po}\p{Pe}\p{Pf}\p{Pd}]/u.test(piece) || /[\p{Ps}\p{Pi}]$/u.test(words.at(-1) ?? '');
    words.push(sticks ? (words.pop() ?? '') + piece : piece);
  }
  return words;
}

function wrap(pieces: readonly string[], fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    lines.push(last !== undefined && fits((last + piece).trim()) ? lines.pop() + piece : piece);
  }
  return lines.map((line) => line.trim());
}

/** The largest type in which a text fits. In the smallest it may break inside a word, and end in an ellipsis. */
export function fitText(text: string, box: TextBox, measure: Measure): { lines: string[]; size: number } {
  const { width, mostLines, largest, smallest } = box;
  const words = wordsOf(text.slice(0, MOST_CHARACTERS).normalize().replace(/\s+/g, ' ').trim());
  for (let size = largest; size > smallest; size -= SIZE_STEP) {
    const fitsAtSize = (line: string): boolean => measure(line, size) <= width;
    const lines = wrap(words, fitsAtSize);
    if (lines.length <= mostLines && lines.every(fitsAtSize)) return { lines, size };
  }
  const fits = (line: string): boolean => measure(line, smallest) <= width;
  const lines = wrap(
    words.flatMap((word) => (fits(word.trim()) ? word : piecesOf(word, 'grapheme'))),
    fits,
  );
  if (lines.length <= mostLines) return { lines, size: smallest };
  const last = piecesOf(lines[mostLines - 1] ?? '', 'grapheme');
  while (last.length > 0 && !fits(`${last.join('')}…`)) last.pop();
  return { lines: [...lines.slice(0, mostLines - 1), `${last.join('').trimEnd()}…`], size: smallest };
}
