import { clamp, type Size } from '../geometry';
import type { Random } from '../random';
import { type Contour, traceContours } from './contours';
import type { Field } from './field';
import { type Flow, findFlow, measureStructure } from './flow';
import { findPatches, type Partition } from './patches';
import type { Picture } from './picture';

/** What a painter notices about a picture before making a mark. */
export interface Study {
  size: Size;
  picture: Picture;
  /** The picture seen from a step back, on the same grid as `patches`. */
  coarse: Picture;
  flow: Flow;
  /** From 0 in open areas to 1 where small features gather. */
  detail: Field;
  contours: Contour[];
  patches: Partition;
}

export function studyPicture(picture: Picture, random: Random): Study {
  const coarse = picture.mapChannels((channel) => channel.resample(4));
  const structure = measureStructure(coarse);
  const activity = structure.energy.map(Math.sqrt).blur(12);
  const busy = Math.max(0.08, activity.quantile(0.93));
  return {
    size: picture.red.size,
    picture,
    coarse,
    flow: findFlow(structure, random),
    detail: activity.map((value) => clamp(value / busy)),
    contours: traceContours(structure),
    patches: findPatches(coarse, random),
  };
}
