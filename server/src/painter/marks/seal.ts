import { clamp, type Point } from '../geometry';
import { speckle } from '../surfaces/noise';
import type { Sheet } from '../surfaces/sheet';

const HALF = 40;

/** A vermilion seal, carved with a sun over two hills. */
export function stampSeal(sheet: Sheet, centre: Point): void {
  for (let y = -HALF; y <= HALF; y++) {
    for (let x = -HALF; x <= HALF; x++) {
      const wear = speckle(x / 3 + 50, y / 3 + 50);
      const face = HALF - 2 * wear - (x ** 8 + y ** 8) ** (1 / 8);
      const sun = Math.hypot(x - 14, y + 16) - 8;
      const hills = Math.abs(y - Math.min(Math.abs(x + 11) * 1.2 - 8, Math.abs(x - 16) + 5)) - 3.5;
      const ground = Math.abs(y - 26) - 2.2;
      const carved = Math.max(Math.min(sun, hills, ground), Math.abs(x) - 30);
      const inked = clamp(Math.min(face, carved)) * (0.95 - 0.3 * wear * wear);
      sheet.cover((centre.y + y) * sheet.size.width + centre.x + x, 0.74, 0.16, 0.11, inked);
    }
  }
}
