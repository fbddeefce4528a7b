import type { Rgb } from '../colour';
import type { Point } from '../geometry';
import type { Sheet } from '../surfaces/sheet';

export interface Dab {
  centre: Point;
  radius: number;
  /** Length over width; 1 is round. */
  stretch: number;
  angle: number;
  colour: Rgb;
  opacity?: number;
}

/** One touch of a round brush: an oval, a little lighter on the side that faces the light. */
export function dab(
  sheet: Sheet,
  { centre, radius, stretch, angle, colour, opacity = 0.96 }: Dab,
): void {
  const { width, height } = sheet.size;
  const [red, green, blue] = colour;
  const cos = Math.cos(angle) / radius;
  const sin = Math.sin(angle) / radius;
  const squeeze = 1 / stretch;
  const reach = radius * stretch;
  const sheen = 0.035 / radius;
  const left = Math.max(0, centre.x - reach) | 0;
  const right = Math.min(width - 1, centre.x + reach) | 0;
  const bottom = Math.min(height - 1, centre.y + reach) | 0;
  for (let y = Math.max(0, centre.y - reach) | 0; y <= bottom; y++) {
    const dy = y - centre.y;
    for (let x = left; x <= right; x++) {
      const dx = x - centre.x;
      const u = (dx * cos + dy * sin) * squeeze;
      const v = dy * cos - dx * sin;
      const inside = (1 - u * u - v * v) * radius * 0.4;
      if (inside <= 0) continue;
      const lit = 1 - (dx + dy) * sheen;
      sheet.cover(y * width + x, red * lit, green * lit, blue * lit, Math.min(opacity, inside));
    }
  }
}
