import { FOR_DASHBOARD } from '../access';
import { defineRoutes } from '../route';
import { nothing } from './schemas';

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
