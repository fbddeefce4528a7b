import type { Segment } from '@brushwork/contracts/painting';

/** Neighbouring segments overlap by half of this, so that no seam shows between them. */
const OVERLAP = 8;

/** The marks that overshoot a segment's edge, from broad dabs to single hairs. */
const FRINGES = [
  { width: 44, length: 84, gap: 120, opacity: 0.55 },
  { width: 27, length: 62, gap: 48, opacity: 1 },
  { width: 12, length: 66, gap: 34, opacity: 0.85 },
  { width: 4, length: 92, gap: 19, opacity: 0.5 },
];

/** No mark goes further than this past a segment's box. */
const REACH = Math.max(...FRINGES.map(({ length }) => length)) / 2 + OVERLAP;

/** Spares the work of drawing where none of these segments can leave a mark. */
export function clipAround(context: CanvasRenderingContext2D, segments: Segment[]): void {
  const left = Math.min(...segments.map(({ box: [x] }) => x)) - REACH;
  const top = Math.min(...segments.map(({ box: [, y] }) => y)) - REACH;
  const right = Math.max(...segments.map(({ box: [x, , width] }) => x + width)) + REACH;
  const bottom = Math.max(...segments.map(({ box: [, y, , height] }) => y + height)) + REACH;
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
}

/** An irregular but repeatable number from 0 to 1, so that a segment looks the same on every visit. */
export function irregular(index: number): number {
  return Math.abs(Math.sin(index * 12.9898 + 1) * 43758.5453) % 1;
}

/** Fills a segment, and frays its edge along the direction of the brush. */
export function fillRaggedShape(context: CanvasRenderingContext2D, segment: Segment): void {
  const shape = new Path2D(segment.path);
  context.save();
  context.lineJoin = 'round';
  context.lineCap = 'round';
  context.lineWidth = OVERLAP;
  context.fill(shape);
  context.stroke(shape);

  const upright = context.getTransform();
  FRINGES.forEach(({ width, length, gap, opacity }, pass) => {
    // A dotted line drawn in stretched space is a row of long marks that all point the same way.
    const stretch = new DOMMatrix().rotate(segment.angle + pass * 2 - 3).scale(length / width, 1);
    const edge = new Path2D();
    edge.addPath(shape, stretch.inverse());
    context.setTransform(upright.multiply(stretch));
    context.setLineDash(
      Array.from({ length: 46 }, (_, i) =>
        i % 2 ? gap * (0.2 + 1.6 * irregular(i + pass)) : 0.01,
      ),
    );
    context.lineWidth = width;
    context.globalAlpha = opacity;
    context.stroke(edge);
  });
  context.restore();
}
