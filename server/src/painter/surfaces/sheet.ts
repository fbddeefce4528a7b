import type { Field } from '../analysis/field';
import type { Picture } from '../analysis/picture';
import type { Rgb } from '../colour';
import { clamp, type Point, type Size, saturate } from '../geometry';

/** The paper or canvas being worked on. Pixels are addressed by flat index; colours run from 0 to 1. */
export class Sheet {
  /** Red, green and blue for each pixel. */
  readonly bytes: Uint8ClampedArray;

  constructor(
    readonly size: Size,
    ground: Rgb,
  ) {
    this.bytes = new Uint8ClampedArray(size.width * size.height * 3);
    this.bytes.set(ground.map((value) => value * 255));
    for (let filled = 3; filled < this.bytes.length; filled *= 2) {
      this.bytes.copyWithin(filled, 0, filled);
    }
  }

  get(pixel: number): Rgb {
    const { bytes } = this;
    const i = pixel * 3;
    return [(bytes[i] ?? 0) / 255, (bytes[i + 1] ?? 0) / 255, (bytes[i + 2] ?? 0) / 255];
  }

  /** The colour at a place, or at the nearest place on the sheet. */
  at({ x, y }: Point): Rgb {
    const { width, height } = this.size;
    return this.get((clamp(y, 0, height - 1) | 0) * width + (clamp(x, 0, width - 1) | 0));
  }

  copy(): Sheet {
    const copy = new Sheet(this.size, [0, 0, 0]);
    copy.bytes.set(this.bytes);
    return copy;
  }

  /** Opaque paint: hides what is beneath. */
  cover(pixel: number, red: number, green: number, blue: number, opacity: number): void {
    const { bytes } = this;
    const i = pixel * 3;
    const kept = 1 - opacity;
    const added = opacity * 255;
    bytes[i] = (bytes[i] ?? 0) * kept + red * added;
    bytes[i + 1] = (bytes[i + 1] ?? 0) * kept + green * added;
    bytes[i + 2] = (bytes[i + 2] ?? 0) * kept + blue * added;
  }

  /** Transparent paint: lets through a share of each channel. */
  filter(pixel: number, red: number, green: number, blue: number): void {
    const { bytes } = this;
    const i = pixel * 3;
    bytes[i] = (bytes[i] ?? 0) * red;
    bytes[i + 1] = (bytes[i + 1] ?? 0) * green;
    bytes[i + 2] = (bytes[i + 2] ?? 0) * blue;
  }

  /** Rubs in a thin, vague first coat, so that gaps between marks do not glare. */
  underpaint(picture: Picture, opacityAt: (x: number, y: number) => number): void {
    const { bytes } = this;
    const { width } = this.size;
    const soft = picture.mapChannels((channel) => channel.blur(9));
    const { columns, rows, cell } = soft.red;
    for (let row = 0; row < rows; row++) {
      const start = row * cell * width;
      for (let column = 0; column < columns; column++) {
        const [red, green, blue] = soft.get(row * columns + column);
        const opacity = opacityAt(column * cell, row * cell);
        for (let x = 0; x < cell; x++)
          this.cover(start + column * cell + x, red, green, blue, opacity);
      }
      for (let y = 1; y < cell; y++)
        bytes.copyWithin((start + y * width) * 3, start * 3, (start + width) * 3);
    }
  }

  /** Rakes light from the upper left across a relief. `gloss` adds the glint of wet oil. */
  light(relief: Field, strength: number, gloss = 0): void {
    const { width } = this.size;
    const { bytes } = this;
    const heights = relief.values;
    for (let pixel = width + 1; pixel < heights.length - width - 1; pixel++) {
      const rise =
        0.8 * ((heights[pixel + width] ?? 0) - (heights[pixel - width] ?? 0)) +
        0.6 * ((heights[pixel + 1] ?? 0) - (heights[pixel - 1] ?? 0));
      const slope = saturate(rise / 2 + 0.5) * 2 - 1;
      const shade = 1 + slope * strength;
      const glint = (slope + Math.abs(slope)) * slope * gloss * 128;
      const i = pixel * 3;
      bytes[i] = (bytes[i] ?? 0) * shade + glint;
      bytes[i + 1] = (bytes[i + 1] ?? 0) * shade + glint;
      bytes[i + 2] = (bytes[i + 2] ?? 0) * shade + glint;
    }
  }
}
