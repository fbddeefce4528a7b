/** Times are in milliseconds since the navigation began. */
export interface PageRequest {
  url: string;
  startedAt: number;
  endedAt: number;
  /** The body as it was sent, so after compression. */
  bytes: number;
}

/** What `in-page/probe.ts` has seen so far. */
export interface Readings {
  /** The document comes first. */
  requests: PageRequest[];
  largestPaint?: { at: number; url: string };
  /** The first frame with paint on a canvas, which browsers leave out of the largest paint. */
  canvasPaintedAt?: number;
  /** When anything inside an `article` was first on the screen. */
  articlePaintedAt?: number;
  lastClickAt?: number;
  layoutShift: number;
  slowestInteraction?: number;
}
