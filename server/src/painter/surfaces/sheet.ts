import type { Field } from '../analysis/field';
import type { Rgb } from '../colour';
import { clamp, type Size } from '../geometry';

/** The paper or canvas being worked on. Pixels are addressed by flat index. */
export class Sheet {
  /** Red, green and blue for each pixel, from 0 to 1. */
  readonly colours: Float32Array;

  constructor(
    readonly size: Size,
    ground: Rgb,
  ) {
    this.colours = new Float32Array(size.width * size.height * 3);
    this.colours.set(ground);
    for (let filled = 3; filled < this.colours.length; filled *= 2) {
      this.colours.copyWithin(filled, 0, filled);
    }
  }

  get(pixel: number): Rgb {
    const { colours } = this;
    return [colours[pixel * 3] ?? 0, colours[pixel * 3 + 1] ?? 0, colours[pixel * 3 + 2] ?? 0];
  }

  /** Opaque paint: hides what is beneath. */
  cover(pixel: number, red: number, green: number, blue: number, opacity: number): void {
    const { colours } = this;
    const i = pixel * 3;
    const kept = 1 - opacity;
    colours[i] = (colours[i] ?? 0) * kept + red * opacity;
    colours[i + 1] = (colours[i + 1] ?? 0) * kept + green * opacity;
    colours[i + 2] = (colours[i + 2] ?? 0) * kept + blue * opacity;
  }

  /** Transparent paint: lets through a share of each channel. */
  filter(pixel: number, red: number, green: number, blue: number): void {
    const { colours } = this;
    const i = pixel * 3;
    colours[i] = (colours[i] ?? 0) * red;
    colours[i + 1] = (colours[i + 1] ?? 0) * green;
    colours[i + 2] = (colours[i + 2] ?? 0) * blue;
  }

  /** Rakes light from the upper left across a relief. `gloss` adds the glint of wet oil. */
  light(relief: Field, strength: number, gloss = 0): void {
    const { width } = this.size;
    const { colours } = this;
    const heights = relief.values;
    for (let pixel = width + 1; pixel < heights.length - width - 1; pixel++) {
      const rise =
        0.8 * ((heights[pixel + width] ?? 0) - (heights[pixel - width] ?? 0)) +
        0.6 * ((heights[pixel + 1] ?? 0) - (heights[pixel - 1] ?? 0));
      const slope = clamp(rise, -1, 1);
      const shade = 1 + slope * strength;
      const glint = slope > 0 ? slope * slope * gloss : 0;
      for (let i = pixel * 3; i < pixel * 3 + 3; i++)
        colours[i] = (colours[i] ?? 0) * shade + glint;
    }
  }

  toBytes(): Uint8Array {
    const { colours } = this;
    const bytes = new Uint8Array(colours.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = clamp(colours[i] ?? 0) * 255 + 0.5;
    return bytes;
  }
}
