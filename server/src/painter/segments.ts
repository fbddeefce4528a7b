import { SEGMENTS_PER_WORK, type Segment, type SegmentMap } from '@brushwork/contracts/painting';
import { traceBorders } from './analysis/borders';
import { describeRegions, mergeRegions, type Region } from './analysis/regions';
import type { Study } from './analysis/study';
import { difference } from './colour';
import { boxOf, distance, type Point, simplifyLine, smoothLine } from './geometry';

const MOST_JSON_BYTES = 25_000;

/** Divides a picture into the regions that are revealed one at a time. */
export function findSegments(study: Study): SegmentMap {
  const partition = mergeRegions(study.patches, study.picture, SEGMENTS_PER_WORK, evenShapes);
  const regions = describeRegions(partition, study.picture);
  const order = revealOrder(regions, study);
  for (let tolerance = 1.2; ; tolerance *= 1.5) {
    const { rings } = traceBorders(partition, (arc) =>
      simplifyLine(smoothLine(arc, 24), tolerance),
    );
    const segments = order.map((region) =>
      toSegment(rings[regions.indexOf(region)] ?? [], study.flow(region.centre)),
    );
    const map = { ...study.size, segments };
    if (JSON.stringify(map).length <= MOST_JSON_BYTES) return map;
  }
}

/** Small regions join first, and choose a neighbour that is alike, close and not already large. */
function evenShapes(a: Region, b: Region, border: number): number {
  const unlike = difference(a.colour, b.colour) + 0.04;
  return (Math.min(a.area, b.area) ** 2 * (a.area + b.area) * unlike) / border;
}

/** Starts with a taste of the subject, then grows outwards, favouring the livelier neighbour. */
function revealOrder(regions: Region[], { size, detail }: Study): Region[] {
  const interest = detail.resample(8).blur(110);
  const appeal = ({ centre }: Region, from: Point[]): number =>
    interest.at(centre.x, centre.y) * 400 - Math.min(...from.map((p) => distance(p, centre)));
  const order: Region[] = [];
  const waiting = [...regions];
  while (waiting.length > 0) {
    const painted = order.map((region) => region.centre);
    const from = painted.length > 0 ? painted : [{ x: size.width / 2, y: size.height / 2 }];
    waiting.sort((a, b) => appeal(b, from) - appeal(a, from));
    order.push(...waiting.splice(0, 1));
  }
  return order;
}

function toSegment(rings: Point[][], direction: number): Segment {
  const rounded = rings.map((ring) =>
    ring.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) })),
  );
  const { left, top, right, bottom } = boxOf(rounded.flat());
  return {
    path: rounded.map((ring) => `M${ring.map(({ x, y }) => `${x} ${y}`).join('L')}Z`).join(''),
    box: [left, top, right - left, bottom - top],
    angle: Math.round((direction * 180) / Math.PI) % 180,
  };
}
