import type { Field } from '../analysis/field';
import type { Rgb } from '../colour';
import { type Point, saturate } from '../geometry';
import type { Random } from '../random';
import { ripple } from '../surfaces/noise';
import type { Sheet } from '../surfaces/sheet';
import { footprintOf } from './footprint';

export interface DryStroke {
  path: Point[];
  radius: number;
  colour: Rgb;
  /** Near 0 only the peaks of the paper take colour; at 1 it is pressed into the hollows. */
  pressure: number;
  opacity: number;
}

/** Pencil or chalk, dragged over the tooth of the paper by a hand that eases in and out. */
export function drawDry(sheet: Sheet, tooth: Field, stroke: DryStroke, random: Random): void {
  const { radius, pressure, opacity } = stroke;
  const reach = radius + 0.5;
  const { count, length, pixels, along, across } = footprintOf(stroke.path, reach, sheet.size);
  const [red, green, blue] = stroke.colour;
  const start = random() * 400;
  const grooves = 50 + random() * 400;
  const easing = 1 / Math.min(length * 0.35, 30);
  const peaks = tooth.values;
  for (let i = 0; i < count; i++) {
    const travelled = along[i] ?? 0;
    const side = across[i] ?? 0;
    const pixel = pixels[i] ?? 0;
    const ends = saturate(travelled * easing * 2) * saturate((length - travelled) * easing);
    const hand = 0.65 + 0.35 * (ripple(start + travelled * 0.018) + ripple(grooves + side * 0.3));
    const offCentre = (side * side) / (reach * reach);
    const contact = pressure * hand * ends * (1 - offCentre * offCentre);
    const caught = saturate((contact + (peaks[pixel] ?? 0) - 0.86) * 2.5);
    sheet.cover(pixel, red, green, blue, caught * opacity);
  }
}
