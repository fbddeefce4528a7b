import { accountHelpRoutes } from '@brushwork/contracts/api/account-help';
import { implement, type Route } from '../http/route';
import { mailResetLinks } from '../passwords/reset';
import { onPromotionClock } from '../promotions/clock';
import { forgiveAttempts } from '../sessions/attempts';
import { UNLOCKED } from '../sessions/lockouts';
import { promotionOf, spendAccountMail } from '../users/account-mail';
import { updateUser } from '../users/update';
import { actOn } from './act-on';

export const accountHelp: Route[] = implement(accountHelpRoutes, {
  'POST /api/users/{id}/unlock': async ({ params }) => {
    const user = await actOn(params.id);
    await updateUser(user.id, UNLOCKED);
    await forgiveAttempts(user.email, [user.promotion_id, null]);
    return { data: null };
  },

  'POST /api/users/{id}/send_reset': async ({ params, request }) => {
    const user = await actOn(params.id);
    const promotion = await promotionOf(user);
    await spendAccountMail(promotion, user.email, request.ip);
    await onPromotionClock(promotion, () => mailResetLinks([user], promotion));
    return { data: null };
  },
});
