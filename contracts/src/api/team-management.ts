import { z } from 'zod';
import { FOR_COORDINATORS_AND_ABOVE, FOR_DASHBOARD } from '../access';
import { MEMBER_SEARCH_LENGTH } from '../dashboard';
import { defineRoutes } from '../route';
import { TEAM_STATUS } from '../teams';
import { competition } from './promotions';
import {
  id,
  idText,
  one,
  page,
  pageQuery,
  revision,
  scopeFields,
  searchText,
  text,
} from './schemas';
import { team, teamDetails, teamInvite, teamMember } from './teams';

export const managedTeam = team.extend({
  image_file_id: z.uuid().nullable(),
  team_members: z.array(teamMember.extend({ points: z.number() })),
  /** The unanswered ones. */
  invites: z.array(teamInvite.pick({ id: true, user: true, email: true, invite_type: true })),
  revision,
});
export type ManagedTeam = z.infer<typeof managedTeam>;

const teamCandidate = z.object({ id, full_name: z.string(), email: z.string() });

const onTeam = { promotion_id: 'promotion', team_id: idText } as const;
const change = { access: FOR_COORDINATORS_AND_ABOVE, response: one(managedTeam) };

export const teamManagementRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/teams/summary': {
    summary: "Each competition, with counts of the teams that are led from the caller's scope",
    access: FOR_DASHBOARD,
    params: { promotion_id: 'promotion' },
    query: z.object(scopeFields),
    response: one(
      z.array(
        z.object({ competition, official: z.number(), pending: z.number(), members: z.number() }),
      ),
    ),
  },
  'GET /api/promotions/{promotion_id}/teams': {
    summary: "The teams that are led from the caller's scope, best average first",
    access: FOR_DASHBOARD,
    params: { promotion_id: 'promotion' },
    query: z.object({
      /** Default: the current one. */
      competition_id: idText.optional(),
      inc_deleted: z.stringbool().default(false),
      search: searchText,
      ...scopeFields,
      ...pageQuery(20),
    }),
    response: page(team),
  },
  'GET /api/promotions/{promotion_id}/teams/{team_id}': {
    summary: 'A team, deleted or not, with its open invitations',
    access: FOR_DASHBOARD,
    params: onTeam,
    response: one(managedTeam),
  },
  'PUT /api/promotions/{promotion_id}/teams/{team_id}': {
    ...change,
    summary: 'Edit, delete or undelete a team',
    params: onTeam,
    body: teamDetails.partial().extend({
      status: z.literal([TEAM_STATUS.pending, TEAM_STATUS.deleted]).optional(),
      revision: revision.optional(),
    }),
  },
  'GET /api/promotions/{promotion_id}/teams/{team_id}/candidates': {
    summary: 'People who have no team in the same competition',
    access: FOR_COORDINATORS_AND_ABOVE,
    params: onTeam,
    query: z.object({
      search: text('Search', 200)
        .trim()
        .min(MEMBER_SEARCH_LENGTH, `Type at least ${MEMBER_SEARCH_LENGTH} characters.`),
      ...pageQuery(20),
    }),
    response: page(teamCandidate),
  },
  'POST /api/promotions/{promotion_id}/teams/{team_id}/members': {
    ...change,
    summary: 'Add someone to a team',
    params: onTeam,
    body: z.object({ user_id: id }),
  },
  'PUT /api/promotions/{promotion_id}/teams/{team_id}/members/{user_id}': {
    ...change,
    summary: "Make a member their team's leader",
    params: { ...onTeam, user_id: idText },
    body: z.object({ is_leader: z.literal(true) }),
  },
  'DELETE /api/promotions/{promotion_id}/teams/{team_id}/members/{user_id}': {
    ...change,
    summary: 'Remove someone from a team',
    params: { ...onTeam, user_id: idText },
  },
  'PUT /api/promotions/{promotion_id}/teams/{team_id}/invites/{id}': {
    ...change,
    summary: "Accept a team's invitation or request",
    params: { ...onTeam, id: idText },
    body: z.object({ status: z.literal('A') }),
  },
  'DELETE /api/promotions/{promotion_id}/teams/{team_id}/invites/{id}': {
    ...change,
    summary: "Remove a team's invitation or request",
    params: { ...onTeam, id: idText },
  },
});
export type TeamManagementRoutes = typeof teamManagementRoutes;
