import { FOR_MASTERS } from '../access';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { one } from './schemas';
import { sessionLink } from './session-links';

export const impersonationRoutes = defineRoutes({
  'POST /api/users/{id}/impersonate': {
    summary: 'Impersonate a participant',
    access: FOR_MASTERS,
    params: { id: 'managed_user' },
    response: one(sessionLink),
  },
  'DELETE /api/impersonation': {
    summary: 'Stop impersonating',
    access: { who: PARTICIPANT_ROLES, anyHost: true },
    /** The dashboard's address. */
    response: one(sessionLink),
  },
});
export type ImpersonationRoutes = typeof impersonationRoutes;
