import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { Chance } from './chance';
import type { Ramp, Rgb } from './colour';
import { along, type Box, type Point, polar, series, spline, TURN } from './geometry';

/** Scenes are composed on a square this many units wide, whatever the size of the file. */
export const SIDE = 1000;
export const PIXELS = 1600;
export const SCALE = PIXELS / SIDE;

export type Paint = SKRSContext2D['fillStyle'];
export type Pixel = readonly [colour: Rgb, opacity: number];

/** A canvas, its random source and the marks that every element is made of. */
export class Easel {
  readonly canvas: Canvas = createCanvas(PIXELS, PIXELS);
  readonly context: SKRSContext2D = this.canvas.getContext('2d');
  readonly chance: Chance;

  /** `light` is the side the sun is on: -1 for left, 1 for right. */
  constructor(
    seed: string,
    readonly light: -1 | 1,
  ) {
    this.chance = new Chance(seed);
    this.context.scale(SCALE, SCALE);
    this.context.lineCap = 'round';
    this.context.lineJoin = 'round';
  }

  gradient(from: Point, to: Point, ramp: Ramp): Paint {
    const gradient = this.context.createLinearGradient(...from, ...to);
    const stops = ramp.split(' ');
    for (const [index, stop] of stops.entries()) {
      gradient.addColorStop(index / Math.max(1, stops.length - 1), stop);
    }
    return gradient;
  }

  dab([x, y]: Point, width: number, height: number, paint: Paint, angle = 0): void {
    this.context.beginPath();
    this.context.ellipse(x, y, Math.abs(width), Math.abs(height), angle, 0, TURN);
    this.fill(paint);
  }

  shape(points: readonly Point[], paint: Paint): void {
    this.trace(points);
    this.fill(paint);
  }

  block([left, top, right, bottom]: Box, paint: Paint): void {
    this.context.beginPath();
    this.context.rect(left, top, right - left, bottom - top);
    this.fill(paint);
  }

  line(points: readonly Point[], width: number, paint: Paint): void {
    this.trace(points);
    this.context.lineWidth = width;
    this.context.strokeStyle = paint;
    this.context.stroke();
  }

  /** A smooth stroke through `spine` whose width runs through `widths`. */
  stroke(spine: readonly Point[], widths: readonly number[], paint: Paint): void {
    const side = (turn: number): Point[] =>
      series(spine.length * 6, (share) => {
        const [x0, y0] = along(spine, share - 0.01);
        const [x1, y1] = along(spine, share + 0.01);
        const heading = Math.atan2(y1 - y0, x1 - x0);
        return polar(along(spine, share), heading + turn, spline(widths, share) / 2);
      });
    this.shape([...side(TURN / 4), ...side(-TURN / 4).reverse()], paint);
  }

  /** A pointed leaf or blade of grass, bowed sideways by `bow`. */
  blade(root: Point, angle: number, length: number, width: number, paint: Paint, bow = 0): void {
    const middle = polar(polar(root, angle, length * 0.45), angle + TURN / 4, bow * length);
    this.context.beginPath();
    this.context.moveTo(...root);
    this.context.quadraticCurveTo(
      ...polar(middle, angle + TURN / 4, width),
      ...polar(root, angle, length),
    );
    this.context.quadraticCurveTo(...polar(middle, angle - TURN / 4, width), ...root);
    this.fill(paint);
  }

  /** Runs `draw` with the origin at `at` and one unit worth `size`; a negative size mirrors. */
  placed(at: Point, size: number, draw: () => void, angle = 0): void {
    this.context.save();
    this.context.translate(...at);
    this.context.rotate(angle);
    this.context.scale(size, Math.abs(size));
    draw();
    this.context.restore();
  }

  within(outline: readonly Point[], draw: () => void): void {
    this.context.save();
    this.trace(outline);
    this.context.clip();
    draw();
    this.context.restore();
  }

  /** Colours every pixel of a box, leaving alone those for which `shader` returns nothing. */
  shade(box: Box, shader: (x: number, y: number) => Pixel | undefined): void {
    const toPixel = (unit: number): number => Math.round(Math.min(SIDE, Math.max(0, unit)) * SCALE);
    const [left, top] = [toPixel(box[0]), toPixel(box[1])];
    const [width, height] = [toPixel(box[2]) - left, toPixel(box[3]) - top];
    if (width < 1 || height < 1) return;
    const layer = createCanvas(width, height);
    const image = layer.getContext('2d').createImageData(width, height);
    const { data } = image;
    for (let row = 0, at = 0; row < height; row++) {
      for (let column = 0; column < width; column++, at += 4) {
        const pixel = shader((left + column) / SCALE, (top + row) / SCALE);
        if (!pixel) continue;
        data[at] = pixel[0][0];
        data[at + 1] = pixel[0][1];
        data[at + 2] = pixel[0][2];
        data[at + 3] = pixel[1] * 255;
      }
    }
    layer.getContext('2d').putImageData(image, 0, 0);
    this.context.drawImage(layer, left / SCALE, top / SCALE, width / SCALE, height / SCALE);
  }

  /** Reads colours from the picture as it is now. */
  snapshot(): (x: number, y: number) => Rgb {
    const { data } = this.context.getImageData(0, 0, PIXELS, PIXELS);
    const toPixel = (unit: number): number =>
      Math.min(PIXELS - 1, Math.max(0, Math.round(unit * SCALE)));
    return (x, y) => {
      const at = (toPixel(y) * PIXELS + toPixel(x)) * 4;
      return [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0];
    };
  }

  private trace(points: readonly Point[]): void {
    this.context.beginPath();
    for (const [x, y] of points) this.context.lineTo(x, y);
  }

  private fill(paint: Paint): void {
    this.context.fillStyle = paint;
    this.context.fill();
  }
}
