/**
 * Paints pictures in every style, lays the results out on one sheet and prints what they cost.
 *
 *   npx tsx server/tools/contact-sheet.ts [--out sheet.jpg] [--tile 350] [--style pastel]... [picture]...
 */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { NEUTRAL_SETTINGS, RENDERER_NAMES, type RendererName } from '@brushwork/contracts/painting';
import sharp, { type OverlayOptions } from 'sharp';
import { paint } from '../src/painter/paint';

const LIBRARY = fileURLToPath(new URL('../content/pictures', import.meta.url));
const GAP = 8;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: 'string', default: 'contact-sheet.jpg' },
    tile: { type: 'string', default: '350' },
    style: { type: 'string', multiple: true, default: [...RENDERER_NAMES] },
  },
});
const tile = Number(options.tile);
if (!Number.isInteger(tile) || tile < 50 || tile > 1600) {
  throw new Error('--tile must be a whole number from 50 to 1600.');
}
const renderers = options.style.map(toRenderer);
const files = positionals.length > 0 ? positionals : await libraryFiles();
const sources = await Promise.all(files.map((file) => readFile(file)));

// One row for each picture: the source, its outline, then each style.
const tiles: OverlayOptions[] = [];
const costs: Record<string, Record<string, number>> = {};
for (const [column, renderer] of renderers.entries()) {
  const works: Record<'seconds' | 'display' | 'thumbnail' | 'outline' | 'segments', number>[] = [];
  for (const [row, source] of sources.entries()) {
    const before = process.cpuUsage();
    const work = await paint({
      source,
      aspect: 'square',
      renderer,
      settings: NEUTRAL_SETTINGS,
      seed: 1,
    });
    const { user, system } = process.cpuUsage(before);
    works.push({
      seconds: (user + system) / 1e6,
      display: work.display.length,
      thumbnail: work.thumbnail.length,
      outline: work.outline.length,
      segments: JSON.stringify(work.segments).length,
    });
    if (column === 0) tiles.push(await place(source, row, 0), await place(work.outline, row, 1));
    tiles.push(await place(work.display, row, column + 2));
  }
  const seconds = works.map((work) => work.seconds).sort((a, b) => a - b);
  costs[renderer] = {
    'median CPU s': Number(seconds[seconds.length >> 1]?.toFixed(2)),
    'most CPU s': Number(seconds.at(-1)?.toFixed(2)),
    ...Object.fromEntries(
      (['display', 'thumbnail', 'outline', 'segments'] as const).map((part) => [
        `most ${part} KB`,
        Math.ceil(Math.max(...works.map((work) => work[part])) / 1000),
      ]),
    ),
    'memory MB': Math.round(process.memoryUsage.rss() / 1e6),
  };
}

const width = offsetOf(renderers.length + 2);
const height = offsetOf(sources.length);
await sharp({ create: { width, height, channels: 3, background: '#ffffff' } })
  .composite(tiles)
  .jpeg({ quality: 68, mozjpeg: true })
  .toFile(options.out);
console.table(costs);
console.log(`Wrote ${options.out}`);

function toRenderer(name: string): RendererName {
  const renderer = RENDERER_NAMES.find((known) => known === name);
  if (!renderer) throw new Error(`--style must be one of ${RENDERER_NAMES.join(', ')}.`);
  return renderer;
}

async function libraryFiles(): Promise<string[]> {
  const names = (await readdir(LIBRARY)).filter((name) => name.endsWith('.webp'));
  return names.sort().map((name) => join(LIBRARY, name));
}

function offsetOf(index: number): number {
  return GAP + index * (tile + GAP);
}

async function place(image: Buffer, row: number, column: number): Promise<OverlayOptions> {
  const input = await sharp(image).rotate().resize(tile, tile).png().toBuffer();
  return { input, left: offsetOf(column), top: offsetOf(row) };
}
