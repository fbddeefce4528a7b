import { boxOf, type Point, type Size } from '../geometry';

/** Visits each row of pixels inside a shape, from `left` up to `right`. Inner rings are holes. */
export function fillShape(
  rings: readonly Point[][],
  size: Size,
  visit: (y: number, left: number, right: number) => void,
): void {
  const box = boxOf(rings.flat());
  const top = Math.max(0, Math.round(box.top));
  const bottom = Math.min(size.height, Math.round(box.bottom));
  const crossings = Array.from({ length: Math.max(0, bottom - top) }, (): number[] => []);
  for (const ring of rings) {
    ring.forEach((a, i) => {
      const b = ring.at(i - 1) ?? a;
      for (let y = Math.round(Math.min(a.y, b.y)); y < Math.round(Math.max(a.y, b.y)); y++) {
        crossings[y - top]?.push(a.x + ((y + 0.5 - a.y) * (b.x - a.x)) / (b.y - a.y));
      }
    });
  }
  crossings.forEach((row, offset) => {
    row.sort((a, b) => a - b);
    for (let i = 0; i < row.length; i += 2) {
      const left = Math.max(0, Math.round(row[i] ?? 0));
      const right = Math.min(size.width, Math.round(row[i + 1] ?? 0));
      if (left < right) visit(top + offset, left, right);
    }
  });
}
