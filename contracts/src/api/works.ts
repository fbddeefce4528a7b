import { z } from 'zod';
import { GALLERY_PAGE_SIZE, LIMITS } from '../limits';
import { ASPECTS, SEGMENTS_PER_WORK } from '../painting';
import { PARTICIPANT_ROLES, ROLES } from '../roles';
import { defineRoutes } from '../route';
import { entry } from './entries';
import { day, id, idText, image, nothing, one, page, pageQuery, text } from './schemas';
import { person } from './users';

export const workBonus = z.object({
  id,
  owned_by_id: id,
  points: z.number(),
  /** Null while undecided, true once credited, false once declined or given away. */
  applied: z.boolean().nullable(),
  is_given: z.boolean(),
});
export type WorkBonus = z.infer<typeof workBonus>;

export const work = z.object({
  id,
  user_id: id,
  user: person,
  /** 1 for a participant's first work, 2 for the next, and so on. */
  sequence: z.number(),
  /** `empty` until a picture is chosen. The painted images are null unless it is `ready`. */
  status: z.enum(['empty', 'painting', 'ready', 'failed']),
  aspect: z.enum(ASPECTS),
  /** The picture that it is painted from. */
  image: image.nullable(),
  /** The library picture's name; null for the participant's own photo. */
  picture_name: z.string().nullable(),
  works_image_id: id.nullable(),
  style_id: id.nullable(),
  style: z.object({ id, name: z.string() }).nullable(),
  frame_id: id.nullable(),
  frame_image: image.nullable(),
  outline: image.nullable(),
  final_image: image.nullable(),
  thumbnail: image.nullable(),
  final_download_url: z.string().nullable(),
  /** The address of its segment map, as JSON. */
  segments_url: z.string().nullable(),
  segments_available: z.number(),
  /** How many the owner has watched appear. Never more than are available. */
  segments_revealed: z.number(),
  completed: z.boolean(),
  completed_on: day.nullable(),
  /** True once the owner has posted it or kept it private. */
  user_completed: z.boolean(),
  public_gallery: z.boolean(),
  /** Reported, and so hidden from all but its artist and the moderators. */
  is_flagged: z.boolean(),
  can: z.object({ report: z.boolean(), unreport: z.boolean() }),
  title: z.string(),
  description: z.string(),
  flags: z.object({ made_final_gallery_choice: z.boolean(), made_final_bonus_choice: z.boolean() }),
  /** The bonus that finishing it earned. Sent to the work's owner only. */
  target_work_bonus: workBonus.nullable(),
});
export type Work = z.infer<typeof work>;

/** Any of these may be sent, alone or together. */
export const workChanges = z.object({
  /** A library picture. The first choice of a picture needs a `style_id` too. */
  works_image_id: id.optional(),
  /** Or a photo that the caller uploaded. */
  file_id: z.uuid().optional(),
  aspect: z.enum(ASPECTS).optional(),
  style_id: id.optional(),
  frame_id: id.optional(),
  segments_revealed: z.number().int().min(0).max(SEGMENTS_PER_WORK).optional(),
  title: text('Title', LIMITS.workTitleLength).trim().optional(),
  description: text('Description', LIMITS.workDescriptionLength).trim().optional(),
  /** Posts a finished work, or keeps it private. Either one finalises it. */
  public_gallery: z.boolean().optional(),
});
export type WorkChanges = z.infer<typeof workChanges>;

export const studio = z.object({
  /** Newest first. The first is the current work, unless logging has ended and it is empty. */
  works: z.array(work),
  total_points: z.number(),
  /** Points still needed to finish the current work. */
  points_to_finish: z.number(),
  /** The last day that can be logged; null before the start and after logging has ended. */
  entry: entry.nullable(),
});
export type Studio = z.infer<typeof studio>;

export const WORK_FILES = [
  'original',
  'outline',
  'display',
  'thumbnail',
  'final',
  'segments',
] as const;
export type WorkFile = (typeof WORK_FILES)[number];

/** What revealed one segment. The label is null where those points have since been given back. */
export const timelineStep = z.object({ date: day, label: z.string().nullable() });
export type TimelineStep = z.infer<typeof timelineStep>;

const bonusChoice = z.object({ target_work_bonus_id: id });

export const workRoutes = defineRoutes({
  'GET /api/studio': {
    summary: 'All that the Studio shows',
    access: { who: PARTICIPANT_ROLES },
    response: one(studio),
  },
  'GET /api/works': {
    summary:
      "The caller's works; with `get_promotion_gallery` or another `user_id`, the posted ones",
    access: { who: ROLES },
    query: z.object({
      user_id: idText.optional(),
      get_promotion_gallery: z.stringbool().default(false),
      completed: z.stringbool().optional(),
      /** Only works from the caller's top-level location. */
      my_location: z.stringbool().default(false),
      /** Only works by the caller's team, or by their friends. */
      team: z.stringbool().default(false),
      friends: z.stringbool().default(false),
      ...pageQuery(GALLERY_PAGE_SIZE),
    }),
    response: page(work),
  },
  'GET /api/works/download': {
    summary: "A zip of the caller's finished works",
    access: { who: PARTICIPANT_ROLES },
    response: 'file',
  },
  'GET /api/works/{id}/timeline': {
    summary: "The day and the points that revealed each segment of the caller's finished work",
    access: { who: PARTICIPANT_ROLES },
    params: { id: 'own_work' },
    response: one(z.array(timelineStep)),
  },
  'GET /api/works/{id}': {
    summary: 'One work',
    access: { who: ROLES },
    params: { id: 'visible_work' },
    response: one(work),
  },
  'GET /api/works/{id}/files/{name}': {
    summary: "One of a work's images, or its segment map",
    access: { who: ROLES, anyHost: true },
    params: { id: 'visible_work', name: z.enum(WORK_FILES) },
    response: 'file',
  },
  'PUT /api/works/{id}': {
    summary: "Choose a work's picture, style and frame; record what was watched; finalise it",
    access: { who: PARTICIPANT_ROLES },
    params: { id: 'own_work' },
    body: workChanges,
    response: one(work),
  },
  'PUT /api/works/reprocess': {
    summary: "Paint one of the caller's works again, keeping its progress",
    access: { who: PARTICIPANT_ROLES },
    body: z.object({ id }),
    response: one(work),
  },
  'PUT /api/works/remove': {
    summary: "Take one of the caller's works out of the gallery. Its points stay.",
    access: { who: PARTICIPANT_ROLES },
    body: z.object({ id }),
    response: one(work),
  },
  'PUT /api/works/report': {
    summary: 'Report a work in the gallery, or restore one',
    access: { who: ROLES, anyHost: true },
    body: z.object({ id, is_flagged: z.boolean().default(true) }),
    response: nothing,
  },
  'PUT /api/works/bonus_points/accept': {
    summary: 'Keep a bonus, or accept a gift',
    access: { who: PARTICIPANT_ROLES },
    body: bonusChoice,
    response: one(workBonus),
  },
  'PUT /api/works/bonus_points/decline': {
    summary: 'Decline a bonus or a gift',
    access: { who: PARTICIPANT_ROLES },
    body: bonusChoice,
    response: one(workBonus),
  },
});
export type WorkRoutes = typeof workRoutes;
