import { z } from 'zod';
import { FOR_MASTERS } from '../access';
import { ART_LIMITS, LIBRARIES } from '../art-editing';
import { ASPECTS } from '../painting';
import { defineRoutes } from '../route';
import { inPromotion, oneItem } from './program-editing';
import {
  id,
  image,
  nothing,
  one,
  page,
  pageQuery,
  provenance,
  requiredText,
  revision,
  text,
} from './schemas';

const photoValues = z.object({
  name: requiredText('Name', ART_LIMITS.nameLength),
  /** An upload of the caller's. */
  file_id: z.uuid('Choose an image.'),
});

const frameValues = photoValues.extend({ category: z.enum(ASPECTS).nullable().optional() });

const pictureValues = photoValues.extend({
  category: requiredText('Category', ART_LIMITS.categoryLength).toLowerCase(),
  description: text('Description', ART_LIMITS.descriptionLength).trim().optional(),
});

const libraryItem = z.object({
  id,
  name: z.string(),
  description: z.string().default(''),
  category: z.string().nullable().default(null),
  file_id: z.uuid(),
  thumbnail: image,
  /** An item that is inherited, or that a work uses, is hidden when it is deleted. */
  hidden: z.boolean(),
  provenance,
  revision,
});
export type LibraryItem = z.infer<typeof libraryItem>;

const add = { ...inPromotion, response: one(libraryItem), status: 201 } as const;
const show = { ...oneItem, response: one(libraryItem) };
const remove = { ...oneItem, response: nothing };
const edit = { hidden: z.literal(false).optional(), revision: revision.optional() };

export const libraryEditingRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/libraries/{library}': {
    summary: "One of a promotion's image libraries, hidden items included",
    access: FOR_MASTERS,
    params: { promotion_id: 'promotion', library: z.enum(LIBRARIES) },
    query: z.object(pageQuery(0)),
    response: page(libraryItem),
  },

  'GET /api/promotions/{promotion_id}/works_images/{id}': { ...show, summary: 'A library picture' },
  'POST /api/promotions/{promotion_id}/works_images': {
    ...add,
    summary: 'Add a library picture',
    body: pictureValues,
  },
  'PUT /api/promotions/{promotion_id}/works_images/{id}': {
    ...show,
    summary: 'Change a library picture',
    body: pictureValues.partial().extend(edit),
  },
  'DELETE /api/promotions/{promotion_id}/works_images/{id}': {
    ...remove,
    summary: 'Delete a library picture',
  },

  'GET /api/promotions/{promotion_id}/frame_images/{id}': { ...show, summary: 'A frame' },
  'POST /api/promotions/{promotion_id}/frame_images': {
    ...add,
    summary: 'Add a frame',
    body: frameValues,
  },
  'PUT /api/promotions/{promotion_id}/frame_images/{id}': {
    ...show,
    summary: 'Change a frame',
    body: frameValues.partial().extend(edit),
  },
  'DELETE /api/promotions/{promotion_id}/frame_images/{id}': {
    ...remove,
    summary: 'Delete a frame',
  },

  'GET /api/promotions/{promotion_id}/profile_images/{id}': { ...show, summary: 'A profile photo' },
  'POST /api/promotions/{promotion_id}/profile_images': {
    ...add,
    summary: 'Add a profile photo',
    body: photoValues,
  },
  'PUT /api/promotions/{promotion_id}/profile_images/{id}': {
    ...show,
    summary: 'Change a profile photo',
    body: photoValues.partial().extend(edit),
  },
  'DELETE /api/promotions/{promotion_id}/profile_images/{id}': {
    ...remove,
    summary: 'Delete a profile photo',
  },

  'GET /api/promotions/{promotion_id}/profile_images': {
    ...inPromotion,
    summary: 'The profile photos that a promotion offers',
    query: z.object(pageQuery(0)),
    response: page(libraryItem),
  },
  'GET /api/promotions/{promotion_id}/works_images/categories': {
    ...inPromotion,
    summary: "The categories of a promotion's pictures",
    response: one(z.array(z.object({ name: z.string(), display: z.string() }))),
  },
  'GET /api/promotions/{promotion_id}/update_library': {
    ...inPromotion,
    summary: 'How many default pictures are newer than a launched promotion, and so not in it',
    response: one(z.object({ new_pictures: z.number() })),
  },
  'POST /api/promotions/{promotion_id}/update_library': {
    ...inPromotion,
    summary: "Add the default's new pictures to a promotion",
    response: nothing,
  },
  'PUT /api/files/blur': {
    summary: 'Blur an image, as a backdrop for a picture that does not fill its place',
    access: FOR_MASTERS,
    body: z.object({
      image_path: z.string().regex(/^\/api\/files\/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/),
    }),
    /** A `data:` address, as the backdrop is a few hundred bytes. */
    response: one(z.object({ blur_url: z.string() })),
    audit: 'never',
  },
});
export type LibraryEditingRoutes = typeof libraryEditingRoutes;
