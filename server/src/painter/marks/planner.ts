import { Field } from '../analysis/field';
import type { Flow } from '../analysis/flow';
import { difference, type Rgb } from '../colour';
import { distance, lerp, type Point } from '../geometry';
import { between, jitter } from '../random';
import type { Commission } from '../styles/style';
import type { Sheet } from '../surfaces/sheet';
import { footprintOf } from './footprint';
import { type Gesture, scatter, strokePath } from './placement';

/** One pass over the canvas with one tool. Sizes are before the work's settings. */
export interface Layer extends Gesture {
  radius: number;
  /** The tool is used only where the work is still this far from the picture… */
  wrongBy: number;
  /** …and the picture has at least this much detail. */
  detail: number;
  /** The share of its possible strokes that the layer makes. All of them, by default. */
  share?: number;
  /** Replaces the picture's own flow. */
  flow?: Flow;
}

export interface PlannedStroke {
  path: Point[];
  radius: number;
  /** The picture's colour, before the style has its way with it. */
  colour: Rgb;
  /** How freely the style may play with that colour: 1, or less on a face. */
  freedom: number;
}

/** Decides where strokes go, coarse to fine, each in the light of those already made. */
export class Planner {
  /**
   * The true colour that each cell stands for so far. Judging this and not the sheet means that
   * a deliberately broken colour is never "corrected" by a smaller brush.
   */
  private readonly meant: (Rgb | undefined)[];
  /** The sheet before the first stroke. */
  private readonly ground: Sheet;

  constructor(
    sheet: Sheet,
    private readonly commission: Commission,
  ) {
    this.meant = new Array(commission.study.tone.values.length);
    this.ground = sheet.copy();
  }

  /** No stroke starts on another from the same layer, so each stays legible and little is wasted. */
  *strokes(layer: Layer): Generator<PlannedStroke> {
    const { study, settings, random } = this.commission;
    const usualRadius = layer.radius * settings.brush_size;
    const taken = new Field(study.size, Math.max(4, usualRadius));
    for (const middle of scatter(study.size, Math.max(7, usualRadius * 1.6), random)) {
      const cell = study.tone.indexAt(middle.x, middle.y);
      const detail = study.detail.get(cell);
      if (detail * settings.detail < layer.detail) continue;
      if (taken.get(taken.indexAt(middle.x, middle.y))) continue;
      const colour = study.picture.get(cell);
      const care = study.care.get(cell);
      const scrutiny = settings.detail * (1 + 2 * care);
      const shown = this.meant[cell] ?? this.ground.at(middle);
      if (difference(shown, colour) * scrutiny < layer.wrongBy) continue;

      const path = strokePath(middle, study.picture, layer.flow ?? study.flow, {
        length: layer.length * settings.brush_size * between(random, 0.65, 1.25),
        tolerance: layer.tolerance / Math.sqrt(scrutiny),
        bend: layer.bend,
        slant: jitter(random, layer.slant * (1 - 0.6 * detail)),
      });
      claim(taken, path.slice(1, -1));
      if (random() > (layer.share ?? 1)) continue;
      const radius = usualRadius * between(random, 0.75, 1.2);
      const stroke = { path, radius, colour, freedom: 1 - 0.5 * care };
      this.remember(stroke);
      yield stroke;
    }
  }

  private remember({ path, radius, colour }: PlannedStroke): void {
    const { columns, rows, cell } = this.commission.study.tone;
    const onGrid = path.map(({ x, y }) => ({ x: x / cell - 0.5, y: y / cell - 0.5 }));
    // Brushes taper, so only the core of a stroke counts as covered.
    const core = footprintOf(onGrid, (radius * 0.8) / cell, { width: columns, height: rows });
    for (let i = 0; i < core.count; i++) this.meant[core.pixels[i] ?? 0] = colour;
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
