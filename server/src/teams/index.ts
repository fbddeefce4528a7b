import { and, eq } from 'drizzle-orm';
import type { Domain } from '../domain';
import { peopleFound } from '../friends/search';
import { guard } from '../http/access';
import type { Visitor } from '../http/visitor';
import { syncTeamConversation } from '../messages/team-conversation';
import { db } from '../platform/database/database';
import { pointsChanged } from '../points/ledger';
import { emailVerified } from '../registration/events';
import { claimInvites, findInvite } from './invites';
import { findTeam } from './locks';
import { onTeamsAmong } from './membership';
import { rosterChanged } from './roster';
import { routes } from './routes';
import { followPoints } from './scores';
import { teamInvites, teamMembers } from './tables';

async function placeIn(teamId: number, { user }: Visitor): Promise<'leader' | 'member' | null> {
  if (!user) return null;
  const [own] = await db()
    .select({ is_leader: teamMembers.is_leader })
    .from(teamMembers)
    .where(and(eq(teamMembers.team_id, teamId), eq(teamMembers.user_id, user.id)));
  if (!own) return null;
  return own.is_leader ? 'leader' : 'member';
}

export const teamsDomain: Domain = {
  routes,

  guards: {
    team: guard(
      'Team',
      async (id, { promotion }) =>
        promotion !== null && (await findTeam(promotion, id)) !== undefined,
    ),
    own_team: guard('Team', async (id, visitor) => (await placeIn(id, visitor)) !== null),
    led_team: guard('Team', async (id, visitor) => (await placeIn(id, visitor)) === 'leader'),
    team_invite: guard('Invitation', async (id, visitor) => {
      const invite = await findInvite(eq(teamInvites.id, id));
      if (!invite) return false;
      const isTheirs = invite.user_id === visitor.user?.id;
      return isTheirs || (await placeIn(invite.team_id, visitor)) === 'leader';
    }),
  },

  listeners: [
    pointsChanged.listener(followPoints),
    emailVerified.listener(claimInvites),
    rosterChanged.listener(({ promotion, team, userIds }) =>
      syncTeamConversation({
        promotionId: promotion.id,
        teamId: team.id,
        name: team.name,
        memberIds: userIds,
      }),
    ),
    peopleFound.listener(async ({ member, purpose, userIds, ruleOut }) => {
      if (purpose !== 'team') return;
      for (const id of await onTeamsAmong(member.promotion, userIds))
        ruleOut(id, 'Already on a team');
    }),
  ],
};
