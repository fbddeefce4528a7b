import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  changeSubscription,
  DEFAULT_SUBSCRIPTION,
  MAIL_CHOICES,
  MAIL_TOPICS,
  SUBSCRIPTION_FIELDS,
  wantsMail,
} from './subscriptions';

const change = fc.dictionary(fc.constantFrom(...SUBSCRIPTION_FIELDS), fc.boolean());
const reachable = fc
  .array(change)
  .map((all) => all.reduce(changeSubscription, DEFAULT_SUBSCRIPTION));

test('after any changes, unsubscribe-all means that no topic is wanted', () => {
  fc.assert(
    fc.property(reachable, (subscription) => {
      const wanted = MAIL_TOPICS.filter((topic) => wantsMail(subscription, topic));
      expect(wanted.length === 0).toBe(subscription.email_unsubscribe_all);
    }),
    { seed: 1 },
  );
});

test('ticking a choice clears unsubscribe-all, and switches on nothing else', () => {
  fc.assert(
    fc.property(reachable, fc.constantFrom(...MAIL_CHOICES), (before, choice) => {
      expect(changeSubscription(before, { [choice]: true })).toEqual({
        ...before,
        [choice]: true,
        email_unsubscribe_all: false,
      });
    }),
    { seed: 1 },
  );
});
