import { z } from 'zod';
import { ASPECTS, RENDERER_NAMES } from '../painting';
import { ROLES } from '../roles';
import { defineRoutes } from '../route';
import { day, id, image, page, pageQuery } from './schemas';

export const libraryPicture = z.object({
  id,
  name: z.string(),
  description: z.string(),
  category: z.string(),
  image,
  thumbnail: image,
});
export type LibraryPicture = z.infer<typeof libraryPicture>;

/** A nine-slice image, whose outer quarter is the moulding. */
export const frame = z.object({
  id,
  name: z.string(),
  /** The one canvas shape that it fits, or null for all. */
  category: z.enum(ASPECTS).nullable(),
  image,
});
export type Frame = z.infer<typeof frame>;

export const workStyle = z.object({
  id,
  name: z.string(),
  description: z.string(),
  category: z.enum(RENDERER_NAMES),
  /** The week in which it unlocks. */
  week: z.number(),
  /** The day on which it unlocked; null while it is still locked. */
  earned_on: day.nullable(),
  sample: image.nullable(),
});
export type WorkStyle = z.infer<typeof workStyle>;

const wholeList = z.object(pageQuery(0));

export const artSupplyRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/works_images': {
    summary: 'The pictures that a work can be painted from',
    access: { who: ROLES, anyHost: true },
    params: { promotion_id: 'promotion' },
    query: wholeList,
    response: page(libraryPicture),
  },
  'GET /api/promotions/{promotion_id}/frame_images': {
    summary: 'The frames',
    access: { who: ROLES, anyHost: true },
    params: { promotion_id: 'promotion' },
    query: wholeList,
    response: page(frame),
  },
  'GET /api/styles': {
    summary: "The promotion's styles, in the order in which they unlock",
    access: { who: ROLES },
    query: wholeList,
    response: page(workStyle),
  },
});
export type ArtSupplyRoutes = typeof artSupplyRoutes;
