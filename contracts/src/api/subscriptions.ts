import { z } from 'zod';
import { LIMITS } from '../limits';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { MAIL_TOPICS, SUBSCRIPTION_FIELDS } from '../subscriptions';
import { nothing, one, text } from './schemas';

const subscription = z.record(z.enum(SUBSCRIPTION_FIELDS), z.boolean());

const token = text('Token', 500).default('');

/** Whose link it is, which kind of mail it came in, and what they receive at present. */
const unsubscribeLink = z.object({ email: z.string(), topic: z.enum(MAIL_TOPICS), subscription });
export type UnsubscribeLink = z.infer<typeof unsubscribeLink>;

export const subscriptionRoutes = defineRoutes({
  'GET /api/users/{id}/subscription': {
    summary: 'Which kinds of mail the user receives',
    access: { who: PARTICIPANT_ROLES },
    params: { id: 'self' },
    response: z.object({ data: subscription, meta: z.object({ email_verified: z.boolean() }) }),
  },
  'PUT /api/users/{id}/subscription': {
    summary: 'Change them. Unsubscribe-all switches the others off, and any other clears it.',
    access: { who: PARTICIPANT_ROLES },
    params: { id: 'self' },
    body: z.partialRecord(z.enum(SUBSCRIPTION_FIELDS), z.boolean()),
    response: one(subscription),
  },
  'GET /api/unsubscribe': {
    summary: 'Redirects to the unsubscribe page, for mail programs that open the one-click address',
    access: { who: 'anyone', anyHost: true },
    query: z.object({ token }),
    response: nothing,
    status: 303,
  },
  'POST /api/unsubscribe': {
    summary: "Stop the kind of mail that a link came in, or all mail. Takes RFC 8058's form body.",
    access: { who: 'anyone', anyHost: true, token: 'unsubscribe' },
    query: z.object({ token, scope: z.enum(['topic', 'all']).default('topic') }),
    response: one(unsubscribeLink),
  },
  'GET /api/unsubscribe/link': {
    summary: 'What an unsubscribe link is for',
    access: { who: 'anyone', anyHost: true },
    query: z.object({ token }),
    response: one(unsubscribeLink),
  },
  'POST /api/unsubscribe/link': {
    summary:
      'Mail an unsubscribe link. The answer is the same whether or not the address is known.',
    access: { who: 'anyone', anyHost: true },
    body: z.object({
      email: text('Email', LIMITS.emailLength)
        .trim()
        .regex(/^[^\s@]+@[^\s@]+$/, 'Enter an e-mail address, such as name@example.com.'),
    }),
    response: nothing,
    status: 202,
  },
});
export type SubscriptionRoutes = typeof subscriptionRoutes;
