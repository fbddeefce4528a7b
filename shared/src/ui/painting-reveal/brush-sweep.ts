import type { Segment } from '@brushwork/contracts/painting';
import { irregular } from './ragged-shape';

const PASSES = 6;
const HAIRS = 30;
const STEPS_PER_PASS = 16;
/** How far the brush runs past a segment, to reach its frayed edge. */
const OVERRUN = 50;

/** Draws the part of the brush's journey between two fractions of it, in the current stroke style. */
export type Sweep = (context: CanvasRenderingContext2D, from: number, to: number) => void;

/** Plans a wide brush's journey back and forth across a segment, along its angle. */
export function planSweep(segment: Segment): Sweep {
  const cos = Math.cos((segment.angle * Math.PI) / 180);
  const sin = Math.sin((segment.angle * Math.PI) / 180);
  const corners = cornersOf(segment);
  const along = corners.map(([x, y]) => x * cos + y * sin);
  const across = corners.map(([x, y]) => y * cos - x * sin);
  const start = Math.min(...along) - OVERRUN;
  const length = Math.max(...along) + OVERRUN - start;
  const side = Math.min(...across);
  const advance = (Math.max(...across) - side) / (PASSES - 0.6);
  const width = advance * 1.7 + 20;

  /** Where a hair is, `time` passes into the journey. */
  function position(time: number, hair: number): [number, number] {
    const swing = (1 - Math.cos(time * Math.PI)) / 2;
    const arc = Math.sin(swing * Math.PI) * advance * 0.3;
    const u = start + swing * length + (irregular(hair) - 0.5) * 90;
    const v = side + (time - 0.3) * advance - arc + (hair / (HAIRS - 1) - 0.5) * width;
    return [u * cos - v * sin, u * sin + v * cos];
  }

  return (context: CanvasRenderingContext2D, from: number, to: number): void => {
    const steps = Math.max(1, Math.ceil((to - from) * PASSES * STEPS_PER_PASS));
    context.lineCap = 'round';
    context.lineJoin = 'round';
    for (let hair = 0; hair < HAIRS; hair++) {
      // The middle of the brush is loaded; the outer hairs leave streaks for the next pass to fill.
      const load = Math.sin(((hair + 0.5) / HAIRS) * Math.PI);
      context.lineWidth = (width / HAIRS) * (0.2 + load * (0.7 + 1.8 * irregular(hair + HAIRS)));
      context.beginPath();
      for (let step = 0; step <= steps; step++) {
        context.lineTo(...position((from + ((to - from) * step) / steps) * PASSES, hair));
      }
      context.stroke();
    }
  };
}

/** The painter writes paths as absolute points; for any other path the bounding box will do. */
function cornersOf({ path, box: [x, y, width, height] }: Segment): [number, number][] {
  const points = [...path.matchAll(/[ML](\d+) (\d+)/g)];
  if (points.length >= 3) return points.map((match) => [Number(match[1]), Number(match[2])]);
  return [
    [x, y],
    [x + width, y],
    [x, y + height],
    [x + width, y + height],
  ];
}
