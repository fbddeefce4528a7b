import type { MailingDraft, MailingFilters } from '@brushwork/contracts/api/mailings';
import { QUIET_DAYS, splitRecipients } from '@brushwork/contracts/mailings';
import { and, count, eq, gt, isNotNull, isNull, notExists, type SQL, sql } from 'drizzle-orm';
import { addDays } from '../calendar/days';
import { currentCompetition } from '../competitions/queries';
import { lastLoggedOn, teamIdIn, totalPoints } from '../dashboard/people';
import { isInScope, isLocatedIn, type Scope } from '../dashboard/scope';
import { eligibilities } from '../eligibility/tables';
import { db, onlyRow } from '../platform/database/database';
import { promotionToday } from '../promotions/clock';
import { subscriptions } from '../subscriptions/tables';
import { teamMembers } from '../teams/tables';
import { type UserRecord, users } from '../users/tables';

export type Audience = Pick<MailingDraft, 'delivery_method' | 'recipients' | 'filters'>;

export interface Recipient {
  email: string;
  first_name: string;
  last_name: string;
  /** Their account in the promotion, if they have one. */
  user: UserRecord | null;
}

async function isOnTeam({ promotion }: Scope, team: MailingFilters['team']): Promise<SQL> {
  if (team === undefined) return sql`true`;
  if (typeof team === 'number') {
    return sql`${users.id} in (select m.user_id from ${teamMembers} m where m.team_id = ${team})`;
  }
  const teamId = teamIdIn((await currentCompetition(promotion))?.id);
  return team === 'any' ? isNotNull(teamId) : isNull(teamId);
}

function hasActivity({ promotion }: Scope, activity: MailingFilters['activity']): SQL | undefined {
  const quietUpTo = addDays(promotionToday(promotion), -QUIET_DAYS);
  const conditions = {
    never_logged: isNull(lastLoggedOn),
    quiet: sql`${lastLoggedOn} <= ${quietUpTo}`,
    active: sql`${lastLoggedOn} > ${quietUpTo}`,
    below_goal: sql`${totalPoints} < ${promotion.default_goal}`,
    reached_goal: sql`${totalPoints} >= ${promotion.default_goal}`,
  };
  return activity && conditions[activity];
}

/** A query of `address`, `given_name` and `family_name`, with each address once. */
async function addressBook(scope: Scope, audience: Audience): Promise<SQL> {
  const { delivery_method, recipients, filters } = audience;
  if (delivery_method === 'addresses') {
    return sql`select unnest(${sql.param(splitRecipients(recipients))}::text[]), '', ''`;
  }
  if (delivery_method === 'participants') {
    const isWanted = and(
      isInScope(scope),
      await isOnTeam(scope, filters.team),
      hasActivity(scope, filters.activity),
      filters.user_id ? eq(users.id, filters.user_id) : undefined,
    );
    return sql`select email, first_name, last_name from ${users} where ${isWanted}`;
  }
  // Where verification is off, registering claims no identifier, so the address is compared too.
  const sameAddress = and(
    eq(users.promotion_id, scope.promotion.id),
    eq(users.email, eligibilities.email),
  );
  const isUninvolved = and(
    eq(eligibilities.promotion_id, scope.promotion.id),
    isLocatedIn(scope, eligibilities.location_id),
    isNull(eligibilities.user_id),
    isNotNull(eligibilities.email),
    notExists(db().select({ id: users.id }).from(users).where(sameAddress)),
  );
  return sql`select distinct on (email) email, first_name, last_name
    from ${eligibilities} where ${isUninvolved} order by email, id`;
}

const address = sql<string>`book.address`;

/** Leaves out those who have unsubscribed from everything. Drizzle infers the row's type. */
const selectRecipients = ({ promotion }: Scope, book: SQL, which?: SQL) =>
  db()
    .select({
      email: address.as('address'),
      first_name: sql<string>`book.given_name`.as('given_name'),
      last_name: sql<string>`book.family_name`.as('family_name'),
      user: users,
    })
    .from(sql`(${book}) as book (address, given_name, family_name)`)
    .leftJoin(users, and(eq(users.promotion_id, promotion.id), eq(users.email, address)))
    .leftJoin(subscriptions, eq(subscriptions.user_id, users.id))
    .where(
      and(
        sql`${subscriptions.email_unsubscribe_all} is not true`,
        sql`${users.awaits_verification} is not true`,
        which,
      ),
    );

export async function countRecipients(scope: Scope, audience: Audience): Promise<number> {
  const reached = selectRecipients(scope, await addressBook(scope, audience)).as('reached');
  return onlyRow(await db().select({ total: count() }).from(reached)).total;
}

/** The next recipients in the order of their addresses. */
export async function recipientsAfter(
  scope: Scope,
  audience: Audience,
  lastAddress: string,
  limit: number,
): Promise<Recipient[]> {
  return selectRecipients(scope, await addressBook(scope, audience), gt(address, lastAddress))
    .orderBy(address)
    .limit(limit);
}
