import { z } from 'zod';
import { PARTICIPANT_ROLES, ROLES } from '../roles';
import { defineRoutes } from '../route';
import { TEAMS_PAGE_SIZE } from '../teams';
import { day, id, idText, image, one, page, pageQuery, week } from './schemas';
import { team, teamMember } from './teams';
import { WORK_FILES } from './works';

export const teamWork = z.object({
  team_id: id,
  week: z.number(),
  /** `empty` until the week's picture is picked. The painted images are null unless it is `ready`. */
  status: z.enum(['empty', 'painting', 'ready', 'failed']),
  works_image_id: id.nullable(),
  picture_name: z.string().nullable(),
  style_name: z.string().nullable(),
  frame_image: image.nullable(),
  outline: image.nullable(),
  final_image: image.nullable(),
  thumbnail: image.nullable(),
  segments_url: z.string().nullable(),
  final_download_url: z.string().nullable(),
  /** Towards the competition's `works_value`. */
  points: z.number(),
  segments_available: z.number(),
  completed: z.boolean(),
});
export type TeamWork = z.infer<typeof teamWork>;

export const contribution = teamMember.extend({
  /** All that they earned in the week, of which `contributed` went into the painting. */
  week_points: z.number(),
  contributed: z.number(),
  max_contribution: z.number(),
  nudged_today: z.boolean(),
});
export type Contribution = z.infer<typeof contribution>;

export const teamWeek = z.object({
  week: z.number(),
  starts_on: day,
  ends_on: day,
  /** Null while the team is pending. */
  work: teamWork.nullable(),
  team_members: z.array(contribution),
  conversation_id: id.nullable(),
});
export type TeamWeek = z.infer<typeof teamWeek>;

export const weeklyWinner = z.object({ team, work: teamWork });
export type WeeklyWinner = z.infer<typeof weeklyWinner>;

const readers = { who: ROLES, flag: 'is_teams_enabled' } as const;
const players = { who: PARTICIPANT_ROLES, flag: 'is_teams_enabled' } as const;

export const teamWorkRoutes = defineRoutes({
  'GET /api/teams/{team_id}/all_activity': {
    summary: "A week of the caller's team, by default this one: its painting and who gave what",
    access: players,
    params: { team_id: 'own_team' },
    query: z.object({ wk: week.optional() }),
    response: one(teamWeek),
  },
  'GET /api/teams/weekly_winners': {
    summary: "The teams that finished a week's painting, in the order in which they did",
    access: readers,
    query: z.object({
      competition_id: idText.optional(),
      wk: week.optional(),
      ...pageQuery(TEAMS_PAGE_SIZE),
    }),
    response: page(weeklyWinner),
  },
  'PUT /api/teams/{team_id}/works/{week}': {
    summary: "Choose another library picture for a week's unfinished painting, as the leader",
    access: players,
    params: { team_id: 'team', week },
    body: z.object({ works_image_id: id }),
    response: one(teamWork),
  },
  'GET /api/teams/{team_id}/works/{week}/files/{name}': {
    summary: "One of a team painting's images, or its segment map",
    access: readers,
    params: { team_id: 'team', week, name: z.enum(WORK_FILES) },
    response: 'file',
  },
  'GET /api/teams/{team_id}/works/download': {
    summary: "A zip of the finished works of the caller's team",
    access: players,
    params: { team_id: 'own_team' },
    response: 'file',
  },
});
export type TeamWorkRoutes = typeof teamWorkRoutes;
