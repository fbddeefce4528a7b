import { clamp, type Size } from '../geometry';
import type { Random } from '../random';
import { type Contour, traceContours } from './contours';
import { findAccents, findCare } from './features';
import type { Field } from './field';
import { type Flow, findFlow, measureStructure } from './flow';
import { findPatches, type Partition } from './patches';
import type { Picture } from './picture';

/** What a painter notices about a picture before making a mark. Its fields share the picture's grid. */
export interface Study {
  size: Size;
  picture: Picture;
  /** From 0 for black to 1 for white. */
  tone: Field;
  flow: Flow;
  /** From 0 in open areas to 1 where small features gather. */
  detail: Field;
  /** Near 1 on what may be a face, where a careless mark is noticed most. */
  care: Field;
  /** How much darker than its surroundings a small feature is: eyes, lips, twigs, windows. */
  accents: Field;
  contours: Contour[];
  patches: Partition;
}

export function studyPicture(picture: Picture, random: Random): Study {
  const structure = measureStructure(picture);
  const tone = picture.tone();
  const accents = findAccents(tone);
  const care = findCare(picture, accents);
  const activity = structure.energy.map(Math.sqrt).blur(12);
  const busy = Math.max(0.08, activity.quantile(0.93));
  return {
    size: tone.size,
    picture,
    tone,
    flow: findFlow(structure, random),
    detail: activity.map((value, i) => clamp((value / busy) * (1 + care.get(i)))),
    care,
    accents: accents.map((value, i) => value * (1 + 0.7 * care.get(i))),
    contours: traceContours(structure, care),
    patches: findPatches(picture, random),
  };
}
