import { and, eq, isNull } from 'drizzle-orm';
import { db } from '../platform/database/database';
import { invalid } from '../platform/errors';
import type { PromotionRecord } from '../promotions/queries';
import { EMAIL_TAKEN } from '../users/create';
import { users } from '../users/tables';

/** Refuses an address outside a promotion's domains or in use there. Null stands for staff. */
export async function requireUsableEmail(
  email: string,
  promotion: PromotionRecord | null,
): Promise<void> {
  const endings = (promotion?.allowed_email_domains ?? []).map((domain) => `@${domain}`);
  if (endings.length > 0 && !endings.some((ending) => email.endsWith(ending.toLowerCase()))) {
    const choices = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(endings);
    throw invalid(`Use an address that ends in ${choices}.`, 'email');
  }
  const among = promotion ? eq(users.promotion_id, promotion.id) : isNull(users.promotion_id);
  if ((await db().$count(users, and(eq(users.email, email), among))) > 0) {
    throw invalid(EMAIL_TAKEN, 'email');
  }
}
