import { subscriptionRoutes } from '@brushwork/contracts/api/subscriptions';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { unsubscribePath } from './links';
import { acceptOneClickForms, forwardAddressPaths } from './pages';
import { saveSubscription, subscriptionOf } from './preferences';
import { describeLink, mailUnsubscribeLink, unsubscribe } from './unsubscribe';

export const subscriptionsDomain: Domain = {
  routes: implement(subscriptionRoutes, {
    'GET /api/users/{id}/subscription': async ({ user }) => ({
      data: await subscriptionOf(user.id),
      meta: { email_verified: user.email_verified_at !== null },
    }),
    'PUT /api/users/{id}/subscription': async ({ user, body }) => ({
      data: await saveSubscription(user.id, body),
    }),

    'GET /api/unsubscribe': async ({ query, reply }) => {
      reply.header('location', unsubscribePath(query.token));
      return { data: null };
    },
    'POST /api/unsubscribe': async ({ query }) => ({
      data: await unsubscribe(query.token, query.scope),
    }),

    'GET /api/unsubscribe/link': async ({ query }) => ({ data: await describeLink(query.token) }),
    'POST /api/unsubscribe/link': async ({ promotion, body }) => {
      if (promotion) await mailUnsubscribeLink(promotion, body.email);
      return { data: null };
    },
  }),

  pages(app) {
    acceptOneClickForms(app);
    forwardAddressPaths(app);
  },
};
