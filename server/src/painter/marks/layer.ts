import { Field } from '../analysis/field';
import type { Study } from '../analysis/study';
import { distance, lerp, type Point } from '../geometry';
import { between, jitter } from '../random';
import type { Commission } from '../styles/style';
import type { Sheet } from '../surfaces/sheet';
import { type Gesture, mismatch, scatter, strokePath } from './placement';

/** One pass over the canvas with one tool. Sizes are before the work's settings. */
export interface Layer extends Gesture {
  radius: number;
  /** The tool is used only where the work is still this far from the picture… */
  wrongBy: number;
  /** …and the picture has at least this much detail. */
  detail: number;
}

export interface PlannedStroke {
  middle: Point;
  path: Point[];
  radius: number;
}

/**
 * Chooses a layer's strokes one by one, each in the light of those already made. No stroke starts
 * on top of another from the same layer, so each stays legible and little paint is wasted.
 */
export function* planLayer(
  sheet: Sheet,
  layer: Layer,
  commission: Commission,
  flow: Study['flow'] = commission.study.flow,
): Generator<PlannedStroke> {
  const { study, settings, random } = commission;
  const usualRadius = layer.radius * settings.brush_size;
  const taken = new Field(study.size, Math.max(4, usualRadius * 0.9));
  for (const middle of scatter(study.size, Math.max(6, usualRadius * 1.5), random)) {
    const { x, y } = middle;
    if (taken.get(taken.indexAt(x, y))) continue;
    const detail = study.detail.at(x, y);
    if (detail * settings.detail < layer.detail) continue;
    const scrutiny = settings.detail * (1 + 0.9 * study.care.at(x, y));
    if (layer.wrongBy > 0 && mismatch(sheet, study.picture, middle) * scrutiny < layer.wrongBy)
      continue;
    const path = strokePath(middle, study.picture, flow, {
      length: layer.length * settings.brush_size * between(random, 0.65, 1.25),
      tolerance: layer.tolerance / Math.sqrt(scrutiny),
      bend: layer.bend,
      slant: jitter(random, layer.slant * (1 - 0.6 * detail)),
    });
    claim(taken, path.slice(1, -1));
    yield { middle, path, radius: usualRadius * between(random, 0.75, 1.2) };
  }
}

function claim(taken: Field, path: Point[]): void {
  path.forEach((to, i) => {
    const from = path[i - 1] ?? to;
    const steps = Math.ceil(distance(from, to) / taken.cell) || 1;
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      taken.values[taken.indexAt(lerp(from.x, to.x, share), lerp(from.y, to.y, share))] = 1;
    }
  });
}
