import { ART_CELL, COLUMNS, type Drawing } from '../art/shapes.ts';

/** Every sprite fits this far from its centre, in art units. */
const SPRITE_REACH = 88;
/** Sprites are stamped a little enlarged and between pixels, and would blur if kept at their own size. */
const OVERSAMPLE = 1.5;
const FULL_TURN = 2 * Math.PI;

interface Pose {
  scaleX?: number;
  scaleY?: number;
  turn?: number;
  /** A colour token laid over the sprite. */
  tint?: string;
}

/** Paints on a canvas in art units and colour tokens. Made anew when the size or the theme changes. */
export interface Brush {
  context: CanvasRenderingContext2D;
  /** Covers the canvas with the drawing that it was made with. */
  clear(): void;
  stamp(drawing: Drawing, x: number, y: number, pose?: Pose): void;
  disc(x: number, y: number, radius: number, token: string): void;
  ring(x: number, y: number, radius: number, token: string, width: number): void;
  bar(x: number, y: number, width: number, height: number, token: string): void;
}

/** Undefined where the browser gives no canvas. Paths are filled once, off screen, and then only copied. */
export function createBrush(canvas: HTMLCanvasElement, background: Drawing): Brush | undefined {
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) return undefined;
  const scale = canvas.width / (COLUMNS * ART_CELL);
  const style = getComputedStyle(canvas);
  const colours: Record<string, string> = {};
  const colour = (token: string): string => (colours[token] ??= style.getPropertyValue(`--td-${token}`));

  function render(
    drawing: Drawing,
    width: number,
    height: number,
    origin: number,
    zoom: number,
    tint?: string,
  ): CanvasImageSource {
    const sheet = new OffscreenCanvas(width, height);
    const pen = sheet.getContext('2d');
    if (!pen) return sheet;
    Object.assign(pen, { lineJoin: 'round', lineCap: 'round' });
    for (const { d, fill, stroke, width: lineWidth = 1, at: [x, y, size] = [0, 0, 1] } of drawing) {
      const path = new Path2D(d);
      pen.setTransform(zoom * size, 0, 0, zoom * size, origin + x * zoom, origin + y * zoom);
      if (fill) {
        pen.fillStyle = colour(fill);
        // oxlint-disable-next-line unicorn/no-array-fill-with-reference-type -- a canvas, not an array
        pen.fill(path);
      }
      if (stroke) Object.assign(pen, { strokeStyle: colour(stroke), lineWidth }).stroke(path);
    }
    if (tint) {
      pen.resetTransform();
      Object.assign(pen, { globalCompositeOperation: 'source-atop', globalAlpha: 0.4, fillStyle: colour(tint) });
      pen.fillRect(0, 0, width, height);
    }
    // A bitmap cannot change, so it is copied without the snapshot that a canvas needs each time.
    return sheet.transferToImageBitmap();
  }

  const backdrop = render(background, canvas.width, canvas.height, 0, scale);
  const reach = Math.ceil(SPRITE_REACH * scale * OVERSAMPLE);
  const sprites = new Map<Drawing, Record<string, CanvasImageSource>>();
  let isInArtUnits = false;
  const toArtUnits = (): void => {
    if (!isInArtUnits) context.setTransform(scale, 0, 0, scale, 0, 0);
    isInArtUnits = true;
  };
  const circle = (x: number, y: number, radius: number): void => {
    toArtUnits();
    context.beginPath();
    context.arc(x, y, Math.max(0, radius), 0, FULL_TURN);
  };

  return {
    context,
    clear() {
      context.resetTransform();
      context.drawImage(backdrop, 0, 0);
      isInArtUnits = false;
    },
    stamp(drawing, x, y, { scaleX = 1, scaleY = 1, turn = 0, tint = '' } = {}) {
      const tints = sprites.get(drawing) ?? {};
      sprites.set(drawing, tints);
      const sprite = (tints[tint] ??= render(drawing, 2 * reach, 2 * reach, reach, scale * OVERSAMPLE, tint));
      const cos = Math.cos(turn) / OVERSAMPLE;
      const sin = Math.sin(turn) / OVERSAMPLE;
      context.setTransform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x * scale, y * scale);
      context.drawImage(sprite, -reach, -reach);
      isInArtUnits = false;
    },
    disc(x, y, radius, token) {
      circle(x, y, radius);
      context.fillStyle = colour(token);
      context.fill();
    },
    ring(x, y, radius, token, width) {
      circle(x, y, radius);
      context.strokeStyle = colour(token);
      context.lineWidth = width;
      context.stroke();
    },
    bar(x, y, width, height, token) {
      toArtUnits();
      context.fillStyle = colour(token);
      context.fillRect(x, y, width, height);
    },
  };
}
