/** The shapes that the painter on the server and the reveal in the browser agree on. */

export const SEGMENTS_PER_WORK = 20;

export const RENDERER_NAMES = [
  'impressionist',
  'watercolour',
  'pointillist',
  'palette_knife',
  'stained_glass',
  'ink_wash',
  'pastel',
  'cut_paper',
] as const;
export type RendererName = (typeof RENDERER_NAMES)[number];

/** How a work style tunes its renderer. Each value multiplies the renderer's own, so 1 is neutral. */
export interface RendererSettings {
  /** Size of the marks. */
  brush_size: number;
  /** How closely small features are followed. */
  detail: number;
  /** Strength of the colours. */
  vibrance: number;
}
export const RENDERER_SETTING_RANGE = { min: 0.5, max: 2 } as const;
export const NEUTRAL_SETTINGS: RendererSettings = { brush_size: 1, detail: 1, vibrance: 1 };

export const ASPECTS = ['square', 'wide', 'tall'] as const;
export type Aspect = (typeof ASPECTS)[number];

/** The size in pixels of a finished painting. */
export const CANVAS_SIZES: Record<Aspect, { width: number; height: number }> = {
  square: { width: 1600, height: 1600 },
  wide: { width: 1600, height: 1200 },
  tall: { width: 1200, height: 1600 },
};

/** One region of a painting. Coordinates are pixels of the finished painting. */
export interface Segment {
  /** The region's boundary, as SVG path data. */
  path: string;
  /** Bounding box: x, y, width, height. */
  box: [number, number, number, number];
  /** The direction in which a brush would fill the region, in degrees. */
  angle: number;
}

/** A painting's regions, in the order in which they are revealed. Together they cover the canvas. */
export interface SegmentMap {
  width: number;
  height: number;
  segments: Segment[];
}
