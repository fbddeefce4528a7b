import { z } from 'zod';
import { LIMITS } from '../limits';
import { PARTICIPANT_ROLES, ROLES } from '../roles';
import { defineRoutes } from '../route';
import { TEAM_LIMITS, TEAM_STATUS, TEAMS_PAGE_SIZE } from '../teams';
import { id, idText, image, instant, nothing, one, page, pageQuery, text } from './schemas';
import { person } from './users';

export const teamMember = z.object({ user_id: id, is_leader: z.boolean(), user: person });

export const team = z.object({
  id,
  competition_id: id,
  name: z.string(),
  motto: z.string(),
  image: image.nullable(),
  /** 0 is pending, 1 official and 2 deleted. */
  status: z.literal(Object.values(TEAM_STATUS)),
  accepts_anyone: z.boolean(),
  is_full: z.boolean(),
  member_count: z.number(),
  total_points: z.number(),
  avg_points: z.number(),
  completed_works_count: z.number(),
  leader: person.nullable(),
  /** The leader first. */
  team_members: z.array(teamMember),
  /** Sent with `neighbors_id` only. */
  rank: z.number().optional(),
});
export type Team = z.infer<typeof team>;

const teamName = text('Name', TEAM_LIMITS.nameLength)
  .trim()
  .overwrite((name) => name.normalize().replace(/\s+/g, ' '))
  .min(1, "Name can't be blank.");

export const teamDetails = z.object({
  name: teamName,
  motto: text('Motto', TEAM_LIMITS.mottoLength).trim().optional(),
  /** A photo that the caller uploaded. Null removes the photo. */
  file_id: z.uuid().nullable().optional(),
  accepts_anyone: z.boolean().optional(),
});
export type TeamDetails = z.infer<typeof teamDetails>;

export const teamInvite = z.object({
  id,
  team_id: id,
  team,
  user_id: id.nullable(),
  user: person.nullable(),
  /** For an invitation to someone who has not registered. */
  email: z.string().nullable(),
  /** Invited by the team, or requested by the person. */
  invite_type: z.enum(['I', 'R']),
  /** Unresponded, accepted or declined. */
  status: z.enum(['U', 'A', 'D']),
  message: z.string(),
  resent: z.boolean(),
  updated_at: instant,
});
export type TeamInvite = z.infer<typeof teamInvite>;

const message = text('Message', TEAM_LIMITS.messageLength).trim().default('');

export const invitation = z
  .object({
    user_id: id.optional(),
    email: text('Email', LIMITS.emailLength)
      .trim()
      .toLowerCase()
      .pipe(z.email('Enter a valid email address.'))
      .optional(),
    message,
  })
  .refine(({ user_id, email }) => !user_id !== !email, 'Name one person or one email address.');
export type Invitation = z.infer<typeof invitation>;

export const inviteChange = z
  .object({ status: z.enum(['A', 'D']).optional(), resend: z.literal(true).optional() })
  .refine(({ status, resend }) => !status !== !resend, 'Send either a status or resend.');
export type InviteChange = z.infer<typeof inviteChange>;

const readers = { who: ROLES, flag: 'is_teams_enabled' } as const;
const players = { who: PARTICIPANT_ROLES, flag: 'is_teams_enabled' } as const;

const changeInvite = {
  summary: 'Accept or decline, as the one who was asked; resend, as the one who asked',
  access: players,
  body: inviteChange,
  response: one(teamInvite),
};

const withdrawInvite = {
  summary: 'Withdraw an invitation or a request, as the one who asked',
  access: players,
  response: nothing,
};

export const teamRoutes = defineRoutes({
  'GET /api/teams': {
    summary: 'Teams, smallest first; with `neighbors_id`, that team and the two ranked either side',
    access: readers,
    query: z.object({
      /** Default: the current one. */
      competition_id: idText.optional(),
      query: text('Search', TEAM_LIMITS.searchLength).trim().default(''),
      neighbors_id: idText.optional(),
      ...pageQuery(TEAMS_PAGE_SIZE),
    }),
    response: page(team),
  },
  'GET /api/teams/{id}': {
    summary: 'One team',
    access: readers,
    params: { id: 'team' },
    response: one(team),
  },
  'POST /api/teams': {
    summary: 'Start a team in the current competition, as its leader',
    access: players,
    body: teamDetails,
    response: one(team),
    status: 201,
  },
  'POST /api/teams/find': {
    summary: 'Join the fullest team that accepts anyone, nearby if there is one',
    access: players,
    response: one(team),
  },
  'PUT /api/teams/{id}': {
    summary: 'Change a team, as its leader',
    access: players,
    params: { id: 'team' },
    body: teamDetails.partial(),
    response: one(team),
  },
  'PUT /api/teams/remove_team_image': {
    summary: "Remove a team's photo, as its leader",
    access: players,
    body: z.object({ id }),
    response: one(team),
  },
  'DELETE /api/teams/{id}': {
    summary: 'Delete a team and free its members, as its leader',
    access: players,
    params: { id: 'team' },
    response: nothing,
  },
  'PUT /api/teams/{team_id}/members/{user_id}': {
    summary: 'Hand leadership to a member',
    access: players,
    params: { team_id: 'team', user_id: idText },
    body: z.object({ is_leader: z.literal(true) }),
    response: one(team),
  },
  'DELETE /api/teams/{team_id}/members/{user_id}': {
    summary: 'Leave a team, or remove a member as its leader',
    access: players,
    params: { team_id: 'team', user_id: idText },
    response: nothing,
  },
  'POST /api/teams/{team_id}/members/{user_id}/nudge': {
    summary: 'Nudge a teammate, who can be nudged once a day',
    access: players,
    params: { team_id: 'own_team', user_id: idText },
    response: nothing,
  },

  'GET /api/teams/{team_id}/invites': {
    summary: "A team's unanswered invitations and requests, newest first",
    access: players,
    params: { team_id: 'led_team' },
    query: z.object({
      type: z.enum(['invited', 'requested', 'pending']).default('pending'),
      ...pageQuery(0),
    }),
    response: page(teamInvite),
  },
  'POST /api/teams/{team_id}/invites': {
    summary: 'Invite a person or an address, as the leader',
    access: players,
    params: { team_id: 'team' },
    body: invitation,
    response: one(teamInvite),
    status: 201,
  },
  'PUT /api/teams/{team_id}/invites/{id}': {
    ...changeInvite,
    params: { team_id: 'team', id: 'team_invite' },
  },
  'DELETE /api/teams/{team_id}/invites/{id}': {
    ...withdrawInvite,
    params: { team_id: 'team', id: 'team_invite' },
  },

  'GET /api/users/{user_id}/team_invites': {
    summary: "The caller's unanswered invitations and requests, newest first",
    access: players,
    params: { user_id: 'self' },
    query: z.object(pageQuery(0)),
    response: page(teamInvite),
  },
  'POST /api/users/{user_id}/team_invites': {
    summary: 'Ask to join. A team that accepts anyone, or has invited the caller, accepts at once.',
    access: players,
    params: { user_id: 'self' },
    body: z.object({ team_id: id, message }),
    response: one(teamInvite),
    status: 201,
  },
  'PUT /api/users/{user_id}/team_invites/{id}': {
    ...changeInvite,
    params: { user_id: 'self', id: 'team_invite' },
  },
  'DELETE /api/users/{user_id}/team_invites/{id}': {
    ...withdrawInvite,
    params: { user_id: 'self', id: 'team_invite' },
  },
});
export type TeamRoutes = typeof teamRoutes;
