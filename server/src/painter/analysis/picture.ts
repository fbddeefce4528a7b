import sharp from 'sharp';
import { luma, type Rgb } from '../colour';
import { clamp, type Point, type Size } from '../geometry';
import { Field } from './field';

/** Few marks are finer than this many pixels, so the source is read at that scale. */
const CELL = 4;
const MOST_SOURCE_PIXELS = 100_000_000;

/** A colour for every place on the canvas. */
export class Picture {
  constructor(
    readonly red: Field,
    readonly green: Field,
    readonly blue: Field,
  ) {}

  get(index: number): Rgb {
    return [this.red.get(index), this.green.get(index), this.blue.get(index)];
  }

  at({ x, y }: Point): Rgb {
    return this.get(this.red.indexAt(x, y));
  }

  get channels(): Field[] {
    return [this.red, this.green, this.blue];
  }

  mapChannels(change: (channel: Field) => Field): Picture {
    return new Picture(change(this.red), change(this.green), change(this.blue));
  }

  tone(): Field {
    return this.red.map((red, i) => luma(red, this.green.get(i), this.blue.get(i)));
  }
}

/** Decodes any raster image upright, on white, and crops its centre to cover the canvas. */
export async function readPicture(source: Uint8Array, size: Size): Promise<Picture> {
  const pixels = await sharp(source, { limitInputPixels: MOST_SOURCE_PIXELS })
    .rotate()
    .resize(size.width / CELL, size.height / CELL, { fit: 'cover' })
    .flatten({ background: '#ffffff' })
    .toColourspace('srgb')
    .raw({ depth: 'uchar' })
    .toBuffer();
  const channel = (offset: number): Field =>
    new Field(size, CELL).map((_, i) => (pixels[i * 3 + offset] ?? 0) / 255);
  return new Picture(channel(0), channel(1), channel(2));
}

/** Widens the range of a dull picture a little, and scales the strength of its colours. */
export function enliven(picture: Picture, vibrance: number): Picture {
  const tone = picture.tone();
  const black = Math.min(tone.quantile(0.005), 0.2) * 0.6;
  const white = 1 - (1 - Math.max(tone.quantile(0.995), 0.7)) * 0.7;
  return picture.mapChannels((channel) =>
    channel.map((value, i) => {
      const grey = tone.get(i);
      return clamp((grey + (value - grey) * vibrance - black) / (white - black));
    }),
  );
}
