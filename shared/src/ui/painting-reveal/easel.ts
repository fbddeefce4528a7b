import type { Segment, SegmentMap } from '@brushwork/contracts/painting';
import { planSweep, type Sweep } from './brush-sweep';
import { clipAround, fillRaggedShape } from './ragged-shape';

/** Puts segments of a painting on a transparent canvas. A frame only adds marks; nothing is read back. */
export class Easel {
  private readonly context: CanvasRenderingContext2D | null;
  /** Holds the piece of the painting that is being put on. */
  private readonly piece = document.createElement('canvas');
  private finished = 0;
  private inHand?: { sweep: Sweep; progress: number };

  constructor(
    canvas: HTMLCanvasElement,
    private readonly painting: HTMLImageElement,
    private readonly map: SegmentMap,
  ) {
    for (const surface of [canvas, this.piece]) {
      surface.width = painting.naturalWidth;
      surface.height = painting.naturalHeight;
    }
    this.context = canvas.getContext('2d');
    this.context?.scale(canvas.width / map.width, canvas.height / map.height);
  }

  /** Shows exactly the first `count` segments. */
  show(count: number): void {
    const { context, map } = this;
    if (!context) return;
    if (count < this.finished || (count === this.finished && this.inHand)) {
      context.clearRect(0, 0, map.width, map.height);
      this.finished = 0;
    }
    if (count > this.finished) {
      const added = map.segments.slice(this.finished, count);
      const isCut = this.inHand !== undefined && added.length === 1;
      if (!isCut) this.cutPiece(added);
      context.save();
      clipAround(context, added);
      context.drawImage(this.piece, 0, 0, map.width, map.height);
      context.restore();
    }
    this.finished = count;
    this.inHand = undefined;
  }

  /** Brushes in the next segment as far as `progress`, from 0 to 1. */
  brushNext(progress: number): void {
    const { context, map, piece } = this;
    const segment = map.segments[this.finished];
    if (!context || !segment) return;
    if (!this.inHand) {
      this.cutPiece([segment]);
      // The brush is loaded with the piece itself, so it cannot paint outside the segment.
      const paint = context.createPattern(piece, 'no-repeat');
      if (!paint) return;
      paint.setTransform(context.getTransform().inverse());
      context.strokeStyle = paint;
      this.inHand = { sweep: planSweep(segment), progress: 0 };
    }
    this.inHand.sweep(context, this.inHand.progress, progress);
    this.inHand.progress = progress;
  }

  private cutPiece(segments: Segment[]): void {
    const { width, height } = this.map;
    const context = this.piece.getContext('2d');
    if (!context) return;
    context.save();
    context.scale(this.piece.width / width, this.piece.height / height);
    context.clearRect(0, 0, width, height);
    clipAround(context, segments);
    for (const segment of segments) fillRaggedShape(context, segment);
    context.globalCompositeOperation = 'source-in';
    context.drawImage(this.painting, 0, 0, width, height);
    context.restore();
  }
}
