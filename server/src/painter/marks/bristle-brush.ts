import type { Field } from '../analysis/field';
import type { Rgb } from '../colour';
import { type Point, saturate } from '../geometry';
import { jitter, type Random } from '../random';
import { ripple } from '../surfaces/noise';
import type { Sheet } from '../surfaces/sheet';
import { footprintOf } from './footprint';

export interface OilStroke {
  path: Point[];
  radius: number;
  /** Two paints, not quite mixed, that streak along the stroke. */
  load: readonly [Rgb, Rgb];
}

/** A hog-hair filbert: lands round and thick, leaves furrows, and frays as it runs dry. */
export function brushOil(sheet: Sheet, relief: Field, stroke: OilStroke, random: Random): void {
  const { radius } = stroke;
  const { count, length, pixels, along, across } = footprintOf(stroke.path, radius, sheet.size);
  const [[r0, g0, b0], [r1, g1, b1]] = stroke.load;
  const hairs = 100 + random() * 300;
  const twist = jitter(random, 0.07);
  const hairsPerPixel = 1 / (1.5 + radius * 0.09);
  const perNose = 1 / Math.min(radius * 1.1, length * 0.4);
  const perRadius = 1 / radius;
  const perLength = 1 / length;
  const heights = relief.values;
  for (let i = 0; i < count; i++) {
    const travelled = along[i] ?? 0;
    const side = across[i] ?? 0;
    const progress = travelled * perLength;
    const hair = ripple(hairs + (side + travelled * twist) * hairsPerPixel);
    const landing = saturate(1 - travelled * perNose);
    const offCentre = side * perRadius * (1 + 0.4 * progress * progress);
    const body = 1 - offCentre * offCentre - landing * landing - 0.22 * hair;
    if (body <= 0) continue;
    const wetness = saturate((1 - progress) * 7 - 2.6 * (1 - hair) + 0.3);
    const opacity = saturate(body * radius * 0.45) * wetness * 0.96;
    const pixel = pixels[i] ?? 0;
    sheet.cover(
      pixel,
      r0 + (r1 - r0) * hair,
      g0 + (g1 - g0) * hair,
      b0 + (b1 - b0) * hair,
      opacity,
    );
    const below = heights[pixel] ?? 0;
    const height = below * 0.25 + saturate(body * 2.5) * (1 - 0.6 * progress) + hair * 0.55;
    heights[pixel] = below + (height - below) * opacity;
  }
}
