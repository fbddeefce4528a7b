import type { Flow } from '../analysis/flow';
import type { Picture } from '../analysis/picture';
import { difference } from '../colour';
import { type Point, type Size, step } from '../geometry';
import { type Random, shuffled } from '../random';

/** Places about `spacing` apart that cover the canvas and its margin, in no order. */
export function scatter(size: Size, spacing: number, random: Random, looseness = 1): Point[] {
  const points: Point[] = [];
  for (let y = 0, row = 0; y < size.height + spacing / 2; y += spacing * 0.87, row++) {
    for (let x = (row % 2) * spacing * 0.5; x < size.width + spacing / 2; x += spacing) {
      points.push({
        x: x + (random() - 0.5) * spacing * looseness,
        y: y + (random() - 0.5) * spacing * looseness,
      });
    }
  }
  return shuffled(random, points);
}

export interface Gesture {
  /** The longest the stroke may be. */
  length: number;
  /** The stroke ends where the picture's colour differs from that at its middle by this much. */
  tolerance: number;
  /** From 0 for a straight stroke to 1 for one that takes every turn of the flow. */
  bend: number;
  /** Radians by which the hand departs from the flow; in a layer, the most that it may. */
  slant: number;
}

const STEPS_EACH_WAY = 4;

/** A path through `middle` that follows the flow and stops at the picture's edges. */
export function strokePath(middle: Point, picture: Picture, flow: Flow, gesture: Gesture): Point[] {
  const colour = picture.at(middle);
  const stride = gesture.length / (2 * STEPS_EACH_WAY);
  const start = flow(middle) + gesture.slant;
  const reach = (firstHeading: number): Point[] => {
    const points: Point[] = [];
    let heading = firstHeading;
    let point = middle;
    for (let i = 0; i < STEPS_EACH_WAY; i++) {
      point = step(point, heading, stride);
      if (i > 0 && difference(picture.at(point), colour) > gesture.tolerance) break;
      points.push(point);
      heading += gesture.bend * 0.4 * Math.sin(2 * (flow(point) + gesture.slant - heading));
    }
    return points;
  };
  return [...reach(start + Math.PI).reverse(), middle, ...reach(start)];
}
