import type { Domain } from '../domain';
import { guard } from '../http/access';
import { findUser } from '../users/find';
import { accountHelp } from './account-help';
import { accounts } from './accounts';
import { manages } from './authority';
import { impersonation } from './impersonation';

export const userAdminDomain: Domain = {
  routes: [...accounts, ...accountHelp, ...impersonation],

  guards: {
    managed_user: guard('User', async (id, { user, promotion }) => {
      const named = await findUser(id);
      if (!user || !named) return false;
      if (promotion && named.promotion_id !== promotion.id) return false;
      return manages(user, named);
    }),
  },
};
