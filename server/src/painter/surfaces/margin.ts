import type { Size } from '../geometry';
import { speckle } from './noise';

/** How far a place is inside the uneven edge at which a hand stops short of the paper's own. */
export function insideMargin({ width, height }: Size, x: number, y: number): number {
  const fromEdge = Math.min(x, y, width - x, height - y);
  if (fromEdge > 400) return fromEdge;
  return fromEdge - 14 - 44 * speckle(x / 170, y / 170) - 12 * speckle(x / 31, y / 31);
}
