import type { Mailing, MailingDraft } from '@brushwork/contracts/api/mailings';
import { MAILING_LIMITS } from '@brushwork/contracts/mailings';
import { COORDINATOR_OR_ABOVE, hasRole } from '@brushwork/contracts/roles';
import { and, eq, gt, lte, sql } from 'drizzle-orm';
import { noteForAudit } from '../audit/record';
import { DAY_MS } from '../calendar/days';
import { instantIn } from '../calendar/zones';
import { type Scope, scopeOf, storedScope } from '../dashboard/scope';
import { beginEdit, lockForEditing } from '../editing/revisions';
import { acceptRichText } from '../editing/rich-text';
import { now } from '../platform/clock';
import { db, onlyRow } from '../platform/database/database';
import { conflict, forbidden, invalid } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import type { Member } from '../users/member';
import { countRecipients } from './audience';
import { listMailings, readMailing } from './read';
import { startDueMailings } from './send';
import { mailings } from './tables';

const { mailingsPerDay, daysAhead } = MAILING_LIMITS;
/** The same words to the same people within this time are a retry. */
const RETRY_MS = 10 * 60_000;

const MAILINGS: RateLimit = {
  name: 'mailings',
  max: mailingsPerDay,
  windowMinutes: 24 * 60,
  message: `You can send ${mailingsPerDay} emails a day.`,
};

/** The places that a draft may reach. Typed addresses have no place, so they need the whole promotion. */
export async function scopeFor({ user, promotion }: Member, draft: MailingDraft): Promise<Scope> {
  if (draft.delivery_method === 'addresses' && !hasRole(user.role, COORDINATOR_OR_ABOVE)) {
    throw forbidden('You can write only to the people in your own area.');
  }
  return scopeOf(user, promotion.id, { location: draft.filters.location });
}

function sendingTime({ promotion }: Scope, wanted: string | null): Date {
  if (!wanted) return now();
  const isLocal = !/(Z|[+-]\d\d:\d\d)$/.test(wanted);
  const instant = isLocal
    ? instantIn(promotion.time_zone, wanted.slice(0, 10), wanted.slice(11, 16))
    : new Date(wanted);
  if (instant.getTime() > now().getTime() + daysAhead * DAY_MS) {
    throw invalid('An email can be scheduled up to a year ahead.', 'send_at');
  }
  return new Date(Math.max(instant.getTime(), now().getTime()));
}

async function checkedValues(
  sender: Member,
  draft: MailingDraft,
): Promise<typeof mailings.$inferInsert> {
  const scope = await scopeFor(sender, draft);
  const send_at = sendingTime(scope, draft.send_at);
  if (send_at <= now() && (await countRecipients(scope, draft)) === 0) {
    throw conflict('Nobody would receive this. People who have unsubscribed are left out.');
  }
  noteForAudit({ promotion_id: scope.promotion.id });
  return {
    ...draft,
    ...storedScope(scope),
    body: await acceptRichText(sender.user.id, draft.body, 'body'),
    recipients: draft.delivery_method === 'addresses' ? draft.recipients : '',
    sender_id: sender.user.id,
    send_at,
  };
}

export async function createMailing(sender: Member, draft: MailingDraft): Promise<Mailing> {
  const values = await checkedValues(sender, draft);
  await lockForEditing(`mailings:${sender.user.id}`);
  const isRetry = and(
    eq(mailings.sender_id, sender.user.id),
    gt(mailings.created_at, new Date(now().getTime() - RETRY_MS)),
    sql`(${mailings.subject}, ${mailings.body}, ${mailings.delivery_method}, ${mailings.recipients})
      = (${values.subject}, ${values.body}, ${values.delivery_method}, ${values.recipients})`,
    eq(mailings.filters, values.filters),
    values.send_at > now() ? eq(mailings.send_at, values.send_at) : lte(mailings.send_at, now()),
  );
  const [earlier] = await listMailings(sender, isRetry);
  if (earlier) return earlier;

  await spend(MAILINGS, sender.user.id);
  const { id } = onlyRow(await db().insert(mailings).values(values).returning());
  await startDueMailings(sender.promotion);
  return readMailing(sender, id);
}

/** Holds the row, so that it can't start to be sent in the middle of a change. */
async function holdQueued(sender: Member, id: number, revision?: string): Promise<void> {
  const { status } = await beginEdit(`mailing:${id}`, revision, async () => {
    await db().select({ id: mailings.id }).from(mailings).where(eq(mailings.id, id)).for('update');
    return readMailing(sender, id);
  });
  if (status !== 'queued') throw conflict('This email has already been sent.');
}

export async function changeMailing(
  sender: Member,
  id: number,
  { email, revision }: { email: MailingDraft; revision?: string },
): Promise<Mailing> {
  await holdQueued(sender, id, revision);
  await db()
    .update(mailings)
    .set(await checkedValues(sender, email))
    .where(eq(mailings.id, id));
  await startDueMailings(sender.promotion);
  return readMailing(sender, id);
}

export async function deleteMailing(sender: Member, id: number): Promise<void> {
  await holdQueued(sender, id);
  await db().delete(mailings).where(eq(mailings.id, id));
}
