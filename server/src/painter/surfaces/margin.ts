import type { Size } from '../geometry';
import { speckle } from './noise';

/** How far a place is inside the uneven edge at which a hand stops short of the paper's own. */
export function insideMargin({ width, height }: Size, x: number, y: number): number {
  const fromEdge = Math.min(x, y, width - x, height - y);
  if (fromEdge > 400) return fromEdge;
  return fromEdge - 18 - 34 * speckle(x / 230, y / 230) - 7 * speckle(x / 31, y / 31);
}
