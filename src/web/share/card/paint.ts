import { encode } from 'uqr';
import logoUrl from '../../shell/logo.svg';
import type { CardLook, Figure } from '../game-sharing.ts';
import { fitText } from './fit-text.ts';

export const CARD = { width: 1080, height: 1350 };

const MARGIN = 60;
const INNER = CARD.width - 2 * MARGIN;
const MIDDLE = CARD.width / 2;
const ART_HEIGHT = 540;
const FOOT_TOP = 1120;
const QR_SIDE = 200;
const MARKS_IN_ROW = 30;
const [INK, SOFT, GLASS] = ['#ffffff', '#ffffffcc', '#ffffff1a'];
const FONTS = {
  display: '800 1px "Baloo 2 Variable", system-ui, sans-serif',
  serif: '700 1px "Fraunces Variable", Georgia, serif',
  sans: '700 1px "Nunito Variable", system-ui, sans-serif',
};

/** All that a card shows, in the player's language. */
export interface Card extends Pick<CardLook, 'colours' | 'isSerif'>, Required<Pick<CardLook, 'marks'>> {
  art: string;
  gameName: string;
  title: string;
  details: string;
  score: string;
  unit: string;
  figures: Figure[];
  /** Beside the logo: a dare, or the game's tagline. */
  motto: string;
  link?: string;
}

type Pen = CanvasRenderingContext2D;

interface Type {
  font: keyof typeof FONTS;
  size: number;
  colour: string;
  width: number;
  mostLines?: number;
  align?: CanvasTextAlign;
}

const fontAt = (font: Type['font'], size: number): string => FONTS[font].replace('1px', `${size}px`);

/** Centred on `y`, and shrunk until it fits. Gives its width. */
function write(pen: Pen, text: string, x: number, y: number, type: Type): number {
  const { font, size: largest, colour, width, mostLines = 1, align = 'center' } = type;
  const widthAt = (line: string, size: number): number => {
    pen.font = fontAt(font, size);
    return pen.measureText(line).width;
  };
  const { lines, size } = fitText(text, { width, mostLines, largest, smallest: Math.round(largest * 0.6) }, widthAt);
  Object.assign(pen, { font: fontAt(font, size), fillStyle: colour, textAlign: align });
  // Lines stand far enough apart for the two marks that a Vietnamese letter can carry.
  for (const [index, line] of lines.entries())
    pen.fillText(line, x, y + size * (0.33 + 1.22 * (index - (lines.length - 1) / 2)));
  return Math.max(0, ...lines.map((line) => widthAt(line, size)));
}

function box(pen: Pen, fill: string, [x, y, width, height]: [number, number, number, number], radius: number): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

function fade(pen: Pen, top: number, bottom: number, from: string, to: string): void {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, to);
  pen.fillStyle = gradient;
  pen.fillRect(0, top, CARD.width, bottom - top);
}

function paintHead(pen: Pen, { colours: [top, bottom, accent], gameName }: Card, art?: HTMLImageElement): void {
  fade(pen, 0, ART_HEIGHT, top, top);
  if (art) pen.drawImage(art, 0, -48, CARD.width, (CARD.width * 5) / 8);
  fade(pen, ART_HEIGHT - 190, ART_HEIGHT, `${top}00`, top);
  fade(pen, ART_HEIGHT, CARD.height, top, bottom);
  pen.font = fontAt('display', 46);
  const width = pen.measureText(gameName).width + 72;
  box(pen, accent, [MIDDLE - width / 2, 436, width, 72], 36);
  write(pen, gameName, MIDDLE, 471, { font: 'display', size: 46, colour: bottom, width });
}

function paintScore(pen: Pen, { score, unit, colours: [, , accent] }: Card, font: Type['font']): void {
  const types = {
    score: { font, size: font === 'serif' ? 160 : 190, colour: accent, width: 660, align: 'left' },
    unit: { font: 'sans', size: 42, colour: SOFT, width: 340, mostLines: 2, align: 'left' },
  } as const;
  const aboveTheCard = -CARD.height;
  const scoreWidth = write(pen, score, 0, aboveTheCard, types.score);
  const left = MIDDLE - (scoreWidth + 18 + write(pen, unit, 0, aboveTheCard, types.unit)) / 2;
  Object.assign(pen, { shadowColor: `${accent}77`, shadowBlur: 50 });
  write(pen, score, left, 802, types.score);
  pen.shadowColor = 'transparent';
  write(pen, unit, left + scoreWidth + 18, 820, types.unit);
}

/** One bar for each answer. Its height says what its colour says. */
function paintMarks(pen: Pen, marks: Card['marks']): void {
  const step = Math.min(INNER / marks.length, 64);
  const width = marks.length > MARKS_IN_ROW ? step * 0.7 : step - 8;
  const [bottom, height, radius] = [942, 44, Math.min(10, width / 3)];
  for (const [index, { colour, share }] of marks.entries()) {
    const x = MIDDLE + (index - marks.length / 2) * step + (step - width) / 2;
    box(pen, GLASS, [x, bottom - height, width, height], radius);
    box(pen, colour, [x, bottom - height * share, width, height * share], radius);
  }
}

function paintFigures(pen: Pen, figures: Card['figures'], font: Type['font']): void {
  const gap = 20;
  const width = (INNER + gap) / figures.length - gap;
  for (const [index, [label, value]] of figures.entries()) {
    const x = MARGIN + index * (width + gap);
    box(pen, GLASS, [x, 966, width, 132], 30);
    write(pen, String(value), x + width / 2, 1014, { font, size: 64, colour: INK, width: width - 32 });
    write(pen, label, x + width / 2, 1068, { font: 'sans', size: 30, colour: SOFT, width: width - 24 });
  }
}

/** Many apps drop the text that comes with a picture, and a download has none. */
function paintQr(pen: Pen, link: string, left: number, top: number): void {
  const { data, size } = encode(link, { border: 0 });
  // Whole pixels, so that no module is blurred.
  const cell = Math.floor(QR_SIDE / (size + 4));
  const inset = Math.round((QR_SIDE - cell * size) / 2);
  box(pen, '#ffffff', [left, top, QR_SIDE, QR_SIDE], 18);
  pen.fillStyle = '#000000';
  for (const [y, row] of data.entries())
    for (const [x, isDark] of row.entries())
      if (isDark) pen.fillRect(left + inset + x * cell, top + inset + y * cell, cell, cell);
}

function paintFoot(pen: Pen, { motto, link, colours: [, , accent] }: Card, logo?: HTMLImageElement): void {
  const middle = FOOT_TOP + QR_SIDE / 2;
  const left = MARGIN + 156;
  const width = CARD.width - MARGIN - left - (link ? QR_SIDE + 24 : 0);
  pen.save();
  box(pen, GLASS, [MARGIN, middle - 64, 128, 128], 30);
  pen.clip();
  if (logo) pen.drawImage(logo, MARGIN, middle - 64, 128, 128);
  pen.restore();
  write(pen, 'Deckade', left, middle - 28, { font: 'display', size: 62, colour: INK, width, align: 'left' });
  write(pen, motto, left, middle + 34, { font: 'sans', size: 38, colour: accent, width, align: 'left' });
  if (link) paintQr(pen, link, CARD.width - MARGIN - QR_SIDE, FOOT_TOP);
}

/** Undefined if it cannot be fetched, and the card does without. */
function pictureAt(src: string): Promise<HTMLImageElement | undefined> {
  const picture = Object.assign(new Image(), { src });
  return picture.decode().then(
    () => picture,
    () => undefined,
  );
}

export async function paintCard(card: Card): Promise<Blob> {
  const font = card.isSerif ? 'serif' : 'display';
  // A font comes in parts by alphabet, and a canvas waits for none.
  const letters = JSON.stringify(card).normalize();
  const fonts = [font, 'display', 'sans'] as const;
  const [art, logo] = await Promise.all([
    pictureAt(card.art),
    pictureAt(logoUrl),
    Promise.allSettled(fonts.map((name) => document.fonts.load(FONTS[name], letters))),
  ]);
  const canvas = Object.assign(document.createElement('canvas'), CARD, { lang: document.documentElement.lang });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The browser gave no canvas');

  paintHead(pen, card, art);
  pen.font = fontAt(font, 64);
  const isShort = pen.measureText(card.title).width <= INNER;
  write(pen, card.title, MIDDLE, 594, {
    font,
    size: isShort ? 84 : 54,
    colour: INK,
    width: INNER,
    mostLines: isShort ? 1 : 2,
  });
  write(pen, card.details, MIDDLE, 688, { font: 'sans', size: 34, colour: SOFT, width: INNER });
  paintScore(pen, card, font);
  paintMarks(pen, card.marks);
  paintFigures(pen, card.figures, font);
  paintFoot(pen, card, logo);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The canvas gave no picture'))), 'image/png'),
  );
}
