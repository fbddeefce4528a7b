import { z } from 'zod';
import { FOR_MASTERS } from '../access';
import { defineRoutes } from '../route';
import { VIDEO_PARTS, VIDEO_TYPES } from '../videos';
import { one } from './schemas';

export const video = z.object({
  type: z.enum(VIDEO_TYPES),
  video_url: z.string(),
  video_caption_url: z.string().nullable(),
  /** The picture that shows until the video is played. */
  video_button_url: z.string().nullable(),
  button_file_id: z.uuid().nullable(),
  /** It is the parent's or the default's, because the promotion has no such set of its own. */
  is_inherited: z.boolean(),
});
export type Video = z.infer<typeof video>;

const videos = one(z.array(video));
const set = { promotion_id: 'promotion', type: z.enum(VIDEO_TYPES) } as const;
const part = { ...set, part: z.enum(VIDEO_PARTS) };

export const videoRoutes = defineRoutes({
  'GET /api/videos': {
    summary: "The host's videos",
    access: { who: 'anyone', flag: 'is_video_enabled' },
    response: videos,
  },
  'GET /api/promotions/{promotion_id}/video_files/{file}': {
    summary: 'A video or its captions, whole or by `Range`',
    access: { who: 'anyone', anyHost: true, flag: 'is_video_enabled' },
    params: { promotion_id: 'promotion', file: z.uuid() },
    response: 'file',
  },
  'GET /api/promotions/{promotion_id}/videos': {
    summary: "A promotion's video sets, whether or not they are shown",
    access: FOR_MASTERS,
    params: { promotion_id: 'promotion' },
    response: videos,
  },
  'PUT /api/promotions/{promotion_id}/videos/{type}': {
    summary: "Set a video's cover picture",
    access: FOR_MASTERS,
    params: set,
    body: z.object({ button_file_id: z.uuid().nullable() }),
    response: videos,
  },
  'PUT /api/promotions/{promotion_id}/videos/{type}/{part}': {
    summary: 'Upload a video or its captions',
    access: FOR_MASTERS,
    params: part,
    body: 'multipart',
    response: videos,
  },
  'DELETE /api/promotions/{promotion_id}/videos/{type}/{part}': {
    summary: 'Remove captions, or a video with its captions and cover',
    access: FOR_MASTERS,
    params: part,
    response: videos,
    audit: 'after',
  },
});
export type VideoRoutes = typeof videoRoutes;
