import { clamp, type Size, smoothstep } from '../geometry';
import type { Random } from '../random';
import { type Contour, traceContours } from './contours';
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
  /** Near 1 in and around areas the colour of skin, where a careless mark is noticed most. */
  care: Field;
  /** How much darker than its surroundings a small feature is: eyes, lips, twigs, windows. */
  accents: Field;
  contours: Contour[];
  patches: Partition;
}

export function studyPicture(picture: Picture, random: Random): Study {
  const structure = measureStructure(picture);
  const tone = picture.tone();
  const care = findSkin(picture);
  const activity = structure.energy.map(Math.sqrt).blur(12);
  const busy = Math.max(0.08, activity.quantile(0.93));
  return {
    size: tone.size,
    picture,
    tone,
    flow: findFlow(structure, random),
    detail: activity.map((value, i) => clamp((value / busy) * (1 + care.get(i)))),
    care,
    accents: findAccents(tone, care),
    contours: traceContours(structure, care),
    patches: findPatches(picture, random),
  };
}

/** Skin of any shade has a moderate, red-orange cast. So have sand and wood, which does no harm. */
function findSkin({ red, green, blue }: Picture): Field {
  return red
    .map((r, i) => {
      const saturation = (r - blue.get(i)) / (r + 0.01);
      const yellowness = (green.get(i) - blue.get(i)) / (r - blue.get(i) + 0.01);
      const warm = r > 0.22 && saturation > 0.14 && saturation < 0.62;
      return warm && yellowness > 0.1 && yellowness < 0.68 ? 1 : 0;
    })
    .blur(22)
    .map((share) => smoothstep(0.3, 0.7, share));
}

/** Filling in every narrow dark shape (a morphological closing) shows what those shapes were. */
function findAccents(tone: Field, care: Field): Field {
  const filled = tone
    .widenPeaks(14)
    .map((value) => -value)
    .widenPeaks(14);
  return filled
    .blur(3)
    .map((value, i) => Math.max(0, -value - tone.get(i)) * (1 + 0.7 * care.get(i)));
}
