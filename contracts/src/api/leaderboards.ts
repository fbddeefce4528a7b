import { z } from 'zod';
import { LEADERBOARD_PAGE_SIZE, LEADERBOARD_SEARCH_LENGTH } from '../leaderboards';
import { ROLES } from '../roles';
import { defineRoutes } from '../route';
import { id, idText, image, pageMeta, pageQuery, text } from './schemas';
import { person } from './users';

export const leaderboardRow = z.object({
  id,
  name: z.string(),
  score: z.number(),
  /** Equal scores share a rank: 1, 2, 2, 4. A search never changes it. */
  rank: z.number(),
  /** For a person. */
  profile: person.shape.profile.optional(),
  /** For a team: its photo. */
  image: image.nullish(),
  /** For a group: how many people its score is the average of. */
  member_count: z.number().optional(),
});
export type LeaderboardRow = z.infer<typeof leaderboardRow>;

export const leaderboard = z.object({
  data: z.array(leaderboardRow),
  meta: pageMeta.extend({
    /** The caller's row, or their group's, whatever the page or search. Null if they have none. */
    own_row: leaderboardRow.nullable(),
  }),
});
export type Leaderboard = z.infer<typeof leaderboard>;

export const leaderboardQuery = z.object({
  location: idText.optional(),
  search: text('Search', LEADERBOARD_SEARCH_LENGTH).trim().default(''),
  ...pageQuery(LEADERBOARD_PAGE_SIZE),
});
export type LeaderboardQuery = z.infer<typeof leaderboardQuery>;

export const leaderboardRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/leaderboard': {
    summary: 'Those who opted in, by their points; with `location`, only the people within it',
    // It needs `is_show_individual_leaderboard` or, with `friends_of`, the friends feature.
    access: { who: ROLES },
    params: { promotion_id: 'promotion' },
    query: leaderboardQuery.extend({
      /** The caller's own id: ranks them among their friends. */
      friends_of: idText.optional(),
    }),
    response: leaderboard,
  },
  'GET /api/promotions/{promotion_id}/location_leaderboard': {
    summary: 'Top-level locations by average points; with `location`, those directly below it',
    access: { who: ROLES, flag: 'is_show_location_leaderboard' },
    params: { promotion_id: 'promotion' },
    query: leaderboardQuery,
    response: leaderboard,
  },
});
export type LeaderboardRoutes = typeof leaderboardRoutes;
