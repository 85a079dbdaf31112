// Draws the phone apps' icons and splash screens from the logo. `npm run phone` runs it.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { Resvg } from '@resvg/resvg-js';
import { ROOT } from './set-up.js';

const LOGO = readFileSync(join(ROOT, 'src/web/shell/logo.svg'), 'utf8');
const { backgroundColor } = JSON.parse(readFileSync(join(ROOT, 'capacitor.config.json'), 'utf8'));

const PIXELS_PER_DP = { mdpi: 1, hdpi: 1.5, xhdpi: 2, xxhdpi: 3, xxxhdpi: 4 };
/** The canvas, the logo on it and its corners, in dp. A launcher shows 72 of the 108, and the splash a circle of 192. */
const ANDROID_ART = {
  'mipmap/ic_launcher': { canvas: 48, logo: 44, corner: 10 },
  'mipmap/ic_launcher_foreground': { canvas: 108, logo: 76, corner: 0 },
  'drawable/splash_logo': { canvas: 288, logo: 136, corner: 32 },
};
const IOS_ASSETS = 'ios/App/App/Assets.xcassets';

function draw({ canvas, logo, corner, background }, scale = 1) {
  const margin = (canvas - logo) / 2;
  const box = `x="${margin}" y="${margin}" width="${logo}" height="${logo}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${canvas} ${canvas}">
    <clipPath id="corners"><rect ${box} rx="${corner}"/></clipPath>
    <g clip-path="url(#corners)">${LOGO.replace('<svg ', `<svg ${box} `)}</g>
  </svg>`;
  const fitTo = { mode: 'width', value: canvas * scale };
  return new Resvg(svg, { fitTo, background, font: { loadSystemFonts: false } }).render();
}

function pngChunk(type, data) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** The App Store refuses an icon with an alpha channel, and resvg always writes one. */
function opaquePng({ width, height, pixels }) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const colours = pixels.filter((_, index) => index % 4 !== 3);
  const rows = Array.from({ length: height }, (_, row) => [
    Buffer.of(0),
    colours.subarray(row * width * 3, (row + 1) * width * 3),
  ]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    pngChunk('IHDR', header),
    pngChunk('IDAT', deflateSync(Buffer.concat(rows.flat()))),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}

function save(path, png) {
  mkdirSync(dirname(join(ROOT, path)), { recursive: true });
  writeFileSync(join(ROOT, path), png);
}

for (const [resource, art] of Object.entries(ANDROID_ART)) {
  for (const [density, scale] of Object.entries(PIXELS_PER_DP))
    save(`android/app/src/main/res/${resource.replace('/', `-${density}/`)}.png`, draw(art, scale).asPng());
}

if (existsSync(join(ROOT, IOS_ASSETS))) {
  save(`${IOS_ASSETS}/AppIcon.appiconset/AppIcon-512@2x.png`, opaquePng(draw({ canvas: 1024, logo: 1024, corner: 0 })));
  const splash = draw({ canvas: 2732, logo: 440, corner: 100, background: backgroundColor }).asPng();
  for (const ending of ['', '-1', '-2']) save(`${IOS_ASSETS}/Splash.imageset/splash-2732x2732${ending}.png`, splash);
}
