import { z } from 'zod';
import { ROLES } from '../roles';
import { defineRoutes } from '../route';
import { leaderboard, leaderboardQuery, leaderboardRow } from './leaderboards';
import { image } from './schemas';

/** `score` is the members' average. */
export const teamStanding = leaderboardRow.extend({ image: image.nullable() });
export type TeamStanding = z.infer<typeof teamStanding>;

export const teamLeaderboard = z.object({
  data: z.array(teamStanding),
  meta: leaderboard.shape.meta.extend({ own_row: teamStanding.nullable() }),
});
export type TeamLeaderboard = z.infer<typeof teamLeaderboard>;

export const competitionRoutes = defineRoutes({
  'GET /api/competitions/{competition_id}/leaderboard': {
    summary: 'Official teams by average points; with `location`, those whose leader is within it',
    access: { who: ROLES, flag: 'is_teams_enabled' },
    params: { competition_id: 'competition' },
    query: leaderboardQuery,
    response: teamLeaderboard,
  },
});
export type CompetitionRoutes = typeof competitionRoutes;
