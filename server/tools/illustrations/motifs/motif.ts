import type { Palette } from '../colours';
import { type Art, at } from '../shapes';

/** A drawing in a scene's palette. Things that stand have their origin at the middle of the base; things that float, at their centre. */
export type Motif = (palette: Palette) => Art;

/** Shrinks and lowers a motif, so that it fits in a speech bubble or on a screen. */
export function small(motif: Motif, scale: number, drop = 0): Motif {
  return (palette) => at(0, drop, motif(palette), scale);
}
