import type { Field } from '../analysis/field';
import { saturate } from '../geometry';
import { between, jitter, type Random } from '../random';
import { ripple, speckle } from '../surfaces/noise';
import type { Sheet } from '../surfaces/sheet';
import type { OilStroke } from './bristle-brush';
import { footprintOf } from './footprint';

/** A steel blade: a flat slab with a slanted start, a ridge pushed up on one side and a torn end. */
export function spreadWithKnife(
  sheet: Sheet,
  relief: Field,
  stroke: OilStroke & { thickness: number },
  random: Random,
): void {
  const { radius } = stroke;
  const { count, length, pixels, along, across } = footprintOf(stroke.path, radius, sheet.size);
  const [[r0, g0, b0], [r1, g1, b1]] = stroke.load;
  const start = random() * 400;
  const blade = 100 + random() * 300;
  const skew = jitter(random, Math.min(1, (0.35 * length) / radius));
  const narrowing = between(random, 0, 0.6);
  const leading = random() < 0.5 ? 1 : -1;
  const thickness = stroke.thickness * between(random, 0.8, 2) * (0.45 + radius / 30);
  const tearing = 1 / between(random, 0.12, 0.45);
  const ridgeWidth = 2.5 + radius * 0.13;
  const grooves = 1 / (3 + radius * 0.14);
  const drift = jitter(random, 0.06);
  const heights = relief.values;
  for (let i = 0; i < count; i++) {
    const travelled = along[i] ?? 0;
    const side = (across[i] ?? 0) * leading;
    const progress = travelled / length;
    const fromFarSide = side + radius * (1 - 2 * narrowing * progress);
    if (fromFarSide <= 0) continue;
    const streak = ripple(blade + (side + travelled * drift) * grooves);
    const squeezed = ripple(start + travelled * 0.03);
    const bow = (side * side * 0.3) / radius + streak * ridgeWidth;
    const fromStart = travelled - side * skew - Math.abs(skew) * radius - bow;
    const fromRidge = radius - side - squeezed * ridgeWidth;
    const inside = Math.min(fromStart, fromRidge, fromFarSide);
    if (inside <= 0) continue;
    let opacity = saturate(inside * 0.8);
    // The paint runs out towards the end of the stroke and the far side of the blade.
    const left = Math.min((1 - progress) * tearing, (fromFarSide * 3.5) / radius + 0.25);
    if (left < 1) {
      const skip = speckle(start + travelled * 0.11, blade + side * 0.22);
      opacity *= saturate((left - 0.55 * streak - 0.45 * skip) * 12);
    }
    const blend = saturate(0.5 + (side / radius) * 0.4 + (streak - 0.5) * 0.9);
    const pixel = pixels[i] ?? 0;
    sheet.cover(
      pixel,
      r0 + (r1 - r0) * blend,
      g0 + (g1 - g0) * blend,
      b0 + (b1 - b0) * blend,
      opacity,
    );
    const ridge = saturate(1 - Math.min(fromRidge, fromStart) / ridgeWidth);
    const below = heights[pixel] ?? 0;
    const height =
      below * 0.1 + thickness * (1 - 0.5 * progress + ridge * squeezed * 2.4) + streak * 0.6;
    heights[pixel] = below + (height - below) * opacity * saturate(inside * 0.4);
  }
}
