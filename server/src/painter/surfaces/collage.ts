import { mix, type Rgb } from '../colour';
import type { Point, Size } from '../geometry';
import { fillShape } from '../marks/fill';
import { ruleLine } from '../marks/line';
import type { Random } from '../random';
import { speckle } from './noise';
import { Sheet } from './sheet';
import { paperTooth } from './textures';

const BOARD: Rgb = [0.95, 0.92, 0.86];
/** Where to look, from a pixel, for a higher piece that shades it. Light comes from the upper left. */
const TOWARDS_LIGHT = [
  [2, 0],
  [0, 2],
  [-2, -1],
  [-1, -3],
  [-4, -3],
  [-2, -6],
  [-6, -5],
  [-4, -8],
  [-8, -8],
  [-5, -12],
  [-10, -11],
  [-9, -16],
] as const;
const SHADE_PER_LOOK = 0.047;

/** Pieces of paper pasted one over another. */
export class Collage {
  readonly sheet: Sheet;
  /** For each pixel, the order in which its top piece was pasted. */
  private readonly layers: Uint16Array;
  private pasted = 0;

  constructor(
    size: Size,
    private readonly random: Random,
  ) {
    this.sheet = new Sheet(size, BOARD);
    this.layers = new Uint16Array(size.width * size.height);
  }

  /** Adds a piece of card, which casts a shadow on everything pasted before it. */
  paste(rings: Point[][], colour: Rgb): void {
    const { size } = this.sheet;
    const layer = ++this.pasted;
    fillShape(rings, size, (y, left, right) => {
      this.layers.fill(layer, y * size.width + left, y * size.width + right);
    });
    // Scissors expose the paler core of the card.
    this.inlay(rings, colour, mix(colour, BOARD, 0.25));
  }

  /** Adds a piece too thin to cast a shadow. */
  inlay(rings: Point[][], colour: Rgb, edge: Rgb = colour): void {
    const { sheet } = this;
    const [red, green, blue] = colour;
    // Each paper was brushed with gouache before it was cut, so its streaks run their own way.
    const angle = this.random() * Math.PI;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    fillShape(rings, sheet.size, (y, left, right) => {
      const row = y * sheet.size.width;

      for (let x = left; x < right; x++) {
        const streak = 0.05 * (speckle((x * cos + y * sin) / 170, (y * cos - x * sin) / 9) - 0.5);
        sheet.cover(row + x, red + streak, green + streak, blue + streak, 1);
      }
    });

    for (const ring of rings) {
      ring.forEach((corner, i) => {
        const path = [ring.at(i - 1) ?? corner, corner];
        ruleLine(sheet, { path, radius: 0.9, colour: edge, opacity: 0.9 });
      });
    }
  }

  /** Adds the shadows and the grain. */
  finish(): Sheet {
    const { sheet, layers } = this;
    const { width, height } = sheet.size;
    const shadow = new Uint8Array(layers.length);
    for (const [dx, dy] of TOWARDS_LIGHT) {
      const offset = dy * width + dx;
      for (let y = Math.max(0, -dy); y < height - Math.max(0, dy); y++) {
        const end = (y + 1) * width - Math.max(0, dx);
        for (let i = y * width + Math.max(0, -dx); i < end; i++) {
          if ((layers[i + offset] ?? 0) > (layers[i] ?? 0)) shadow[i] = (shadow[i] ?? 0) + 1;
        }
      }
    }
    const tooth = paperTooth(sheet.size, 3.5);
    for (let pixel = 0; pixel < shadow.length; pixel++) {
      const shade = (shadow[pixel] ?? 0) * SHADE_PER_LOOK;
      const grain = 0.955 + 0.09 * tooth.get(pixel);
      sheet.filter(pixel, grain - shade, grain - shade, grain - shade * 0.88);
    }
    return sheet;
  }
}
