import type { PaintResult } from '../painter/paint';

/** What the painting process sends back for each request: progress, then a result or a failure. */
export type PaintMessage =
  | { type: 'progress'; fraction: number }
  | { type: 'done'; result: PaintResult }
  | { type: 'failed'; reason: string };
