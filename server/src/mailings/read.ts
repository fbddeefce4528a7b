import type { Mailing } from '@brushwork/contracts/api/mailings';
import { COORDINATOR_OR_ABOVE, hasRole } from '@brushwork/contracts/roles';
import { and, desc, eq, type SQL, sql } from 'drizzle-orm';
import { wallClock } from '../calendar/zones';
import { nameOf } from '../dashboard/people';
import { withRevision } from '../editing/revisions';
import type { PageWindow } from '../http/paging';
import { db } from '../platform/database/database';
import { folded, hasEveryWord } from '../platform/database/text-search';
import { notFound } from '../platform/errors';
import type { Member } from '../users/member';
import { users } from '../users/tables';
import { mailings } from './tables';

function isTheirs({ user, promotion }: Member): SQL | undefined {
  return and(
    eq(mailings.promotion_id, promotion.id),
    hasRole(user.role, COORDINATOR_OR_ABOVE) ? undefined : eq(mailings.sender_id, user.id),
  );
}

export const hasSubject = (search = ''): SQL | undefined =>
  hasEveryWord(folded(sql`${mailings.subject}`), search);

export function countMailings(reader: Member, which: SQL | undefined): Promise<number> {
  return db().$count(mailings, and(isTheirs(reader), which));
}

export async function listMailings(
  reader: Member,
  which: SQL | undefined,
  { limit, offset }: PageWindow = { limit: 1, offset: 0 },
): Promise<Mailing[]> {
  const rows = await db()
    .select({ mailing: mailings, sender: nameOf(users) })
    .from(mailings)
    .leftJoin(users, eq(users.id, mailings.sender_id))
    .where(and(isTheirs(reader), which))
    .orderBy(desc(mailings.send_at), desc(mailings.id))
    .limit(limit)
    .offset(offset);
  return rows.map(({ mailing, sender }) => {
    const { subject, body, delivery_method, recipients, filters } = mailing;
    const send_at = mailing.send_at.toISOString();
    const { day, time } = wallClock(reader.promotion.time_zone, mailing.send_at);
    return {
      ...mailing,
      ...withRevision({ subject, body, delivery_method, recipients, filters, send_at }),
      send_at_local: `${day}T${time}`,
      sender,
    };
  });
}

export async function readMailing(reader: Member, id: number): Promise<Mailing> {
  const [mailing] = await listMailings(reader, eq(mailings.id, id));
  if (!mailing) throw notFound('Email');
  return mailing;
}
