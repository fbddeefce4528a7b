import type { Rgb } from '../colour';
import { clamp, type Point } from '../geometry';
import type { Random } from '../random';
import { speckle } from '../surfaces/noise';
import type { Sheet } from '../surfaces/sheet';
import { footprintOf } from './footprint';

export interface Line {
  path: Point[];
  radius: number;
  colour: Rgb;
  opacity: number;
}

/** An even line with clean edges. */
export function ruleLine(sheet: Sheet, { path, radius, colour, opacity }: Line): void {
  const { count, pixels, across } = footprintOf(path, radius + 0.5, sheet.size);
  const [red, green, blue] = colour;
  for (let i = 0; i < count; i++) {
    const inside = Math.min(1, radius + 0.5 - Math.abs(across[i] ?? 0));
    sheet.cover(pixels[i] ?? 0, red, green, blue, inside * opacity);
  }
}

/** A pointed brush that presses, swells and lifts. With `dryness`, its hairs part and paper shows. */
export function brushLine(sheet: Sheet, line: Line, dryness: number, random: Random): void {
  const { radius, opacity } = line;
  const { count, length, pixels, along, across } = footprintOf(line.path, radius, sheet.size);
  const [red, green, blue] = line.colour;
  const start = random() * 400;
  const hairs = 100 + random() * 300;
  const landing = Math.min(length * 0.2, radius * 2.5);
  for (let i = 0; i < count; i++) {
    const travelled = along[i] ?? 0;
    const side = across[i] ?? 0;
    const progress = travelled / length;
    const lift =
      Math.sqrt(Math.min(1, travelled / landing)) * Math.min(1, (1 - progress) * 2.2 + 0.05);
    const width = radius * lift * (0.4 + 0.6 * speckle(start + travelled * 0.016, hairs));
    const inside = width - Math.abs(side);
    if (inside <= 0) continue;
    const hair = speckle(start + travelled * 0.02, hairs + side * 0.45);
    const grain = speckle(start + travelled * 0.3, hairs + side * 0.5);
    const thirst = dryness * (0.25 + 0.6 * progress + (0.25 * Math.abs(side)) / width);
    const inked = clamp((0.7 * hair + 0.3 * grain - thirst) * 7 + 0.5);
    sheet.cover(pixels[i] ?? 0, red, green, blue, Math.min(1, inside * 0.8) * inked * opacity);
  }
}
