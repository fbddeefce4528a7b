import { userRoutes } from '@brushwork/contracts/api/users';
import { hasRole, PARTICIPANT_ROLES, SUPER_USER_ROLES } from '@brushwork/contracts/roles';
import type { Tag } from '@brushwork/contracts/tags';
import type { Domain } from '../domain';
import { guard } from '../http/access';
import { implement } from '../http/route';
import { tagsThatHold } from '../sessions/tags';
import { setUserFlags } from './flags';
import { presentUser } from './present';
import type { UserRecord } from './tables';

function userTags({ role, flags }: UserRecord): Tag[] {
  const isParticipant = hasRole(role, PARTICIPANT_ROLES);
  return tagsThatHold({
    SignedIn: true,
    [role]: true,
    Participant: isParticipant,
    Staff: !isParticipant,
    SuperUser: hasRole(role, SUPER_USER_ROLES),
    CoordinatorOrAbove: hasRole(role, ['Coordinator', 'Master', ...SUPER_USER_ROLES]),
    Tutorial: isParticipant && !flags.has_seen_tutorial,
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

  sessionFacts: ({ user }) => ({ tags: user ? userTags(user) : [] }),
};
