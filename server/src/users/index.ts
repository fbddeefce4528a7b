import { userRoutes } from '@brushwork/contracts/api/users';
import { hasRole, PARTICIPANT_ROLES, SUPER_USER_ROLES } from '@brushwork/contracts/roles';
import type { Tag } from '@brushwork/contracts/tags';
import type { Domain } from '../domain';
import { guard } from '../http/access';
import { implement } from '../http/route';
import { now } from '../platform/clock';
import type { PromotionRecord } from '../promotions/queries';
import { tagsThatHold } from '../sessions/tags';
import { setUserFlags } from './flags';
import { todayFor } from './member';
import { presentUser } from './present';
import type { UserRecord } from './tables';

const JUST_STARTED_MS = 12 * 60 * 60 * 1000;

/** Registered within the last 12 hours, in a program that is under way. */
function hasJustStarted(user: UserRecord, promotion: PromotionRecord | null): boolean {
  if (!promotion || now().getTime() - user.created_at.getTime() >= JUST_STARTED_MS) return false;
  return todayFor({ user, promotion }) >= promotion.starts_on;
}

function userTags(user: UserRecord, promotion: PromotionRecord | null): Tag[] {
  const { role, flags } = user;
  const isParticipant = hasRole(role, PARTICIPANT_ROLES);
  return tagsThatHold({
    SignedIn: true,
    [role]: true,
    Participant: isParticipant,
    Staff: !isParticipant,
    SuperUser: hasRole(role, SUPER_USER_ROLES),
    CoordinatorOrAbove: hasRole(role, ['Coordinator', 'Master', ...SUPER_USER_ROLES]),
    Tutorial: isParticipant && !flags.has_seen_tutorial,
    JustStarted: isParticipant && hasJustStarted(user, promotion),
  });
}

export const usersDomain: Domain = {
  routes: implement(userRoutes, {
    'GET /api/users/me': async ({ user }) => ({ data: await presentUser(user) }),
    'PUT /api/users/{id}/flags': async ({ user, body }) => ({
      data: await presentUser(await setUserFlags(user.id, body.flags)),
    }),
  }),

  guards: { self: guard('User', (id, { user }) => id === user?.id) },

  sessionFacts: ({ user, promotion }) => ({ tags: user ? userTags(user, promotion) : [] }),
};
