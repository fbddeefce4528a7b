import { FOR_DASHBOARD } from '../access';
import { defineRoutes } from '../route';
import { nothing } from './schemas';

declare module '../access' {
  interface Subjects {
    /** For a Master, anybody. For others, a participant in their scope who is not above them. */
    managed_user: number;
  }
}

export const accountHelpRoutes = defineRoutes({
  'POST /api/users/{id}/unlock': {
    summary: 'Unlock an account',
    access: { ...FOR_DASHBOARD, private: true },
    params: { id: 'managed_user' },
    response: nothing,
  },
  'POST /api/users/{id}/send_reset': {
    summary: 'Send someone a link to choose a new password',
    access: { ...FOR_DASHBOARD, private: true },
    params: { id: 'managed_user' },
    response: nothing,
  },
});
export type AccountHelpRoutes = typeof accountHelpRoutes;
