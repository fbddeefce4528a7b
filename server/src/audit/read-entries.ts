import type { AuditEntry } from '@brushwork/contracts/api/audit';
import { and, count, desc, eq, or, type SQL, sql } from 'drizzle-orm';
import { type AnyPgColumn, alias } from 'drizzle-orm/pg-core';
import type { PageWindow } from '../http/paging';
import { db } from '../platform/database/database';
import { folded, hasEveryWord } from '../platform/database/text-search';
import { promotions } from '../promotions/tables';
import { users } from '../users/tables';
import { auditEntries as entries } from './tables';

export interface AuditFilter {
  search?: string;
  promotion_id?: number;
  user_id?: number;
}

const person = alias(users, 'person');

const nameOf = (column: AnyPgColumn): SQL<string | null> =>
  sql`(${db()
    .select({ name: sql`concat_ws(' ', ${person.first_name}, ${person.last_name})` })
    .from(person)
    .where(eq(person.id, column))})`;

const PEOPLE = [entries.actor_id, entries.acting_as_id, entries.about_user_id];

function matching({ search, promotion_id, user_id }: AuditFilter): SQL | undefined {
  const { action, about, call, actor_role } = entries;
  const words = sql.join([action, about, call, actor_role, ...PEOPLE.map(nameOf)], sql`, `);
  return and(
    promotion_id ? eq(entries.promotion_id, promotion_id) : undefined,
    user_id ? or(...PEOPLE.map((column) => eq(column, user_id))) : undefined,
    search ? hasEveryWord(folded(sql`concat_ws(' ', ${words})`), search) : undefined,
  );
}

const named = (id: number | null, name: string | null): AuditEntry['actor'] =>
  id && name ? { id, name } : null;

export async function readAuditEntries(
  filter: AuditFilter,
  { limit, offset }: PageWindow,
): Promise<{ found: AuditEntry[]; total: number }> {
  const condition = matching(filter);
  const rows = await db()
    .select({
      entry: entries,
      actor: nameOf(entries.actor_id),
      actingAs: nameOf(entries.acting_as_id),
      aboutUser: nameOf(entries.about_user_id),
      promotion: promotions.name,
    })
    .from(entries)
    .leftJoin(promotions, eq(promotions.id, entries.promotion_id))
    .where(condition)
    .orderBy(desc(entries.id))
    .limit(limit)
    .offset(offset);
  const [counted] = await db().select({ total: count() }).from(entries).where(condition);

  const found = rows.map(({ entry, ...names }) => ({
    ...entry,
    actor: named(entry.actor_id, names.actor),
    acting_as: named(entry.acting_as_id, names.actingAs),
    about_user: named(entry.about_user_id, names.aboutUser),
    promotion: named(entry.promotion_id, names.promotion),
    created_at: entry.created_at.toISOString(),
  }));
  return { found, total: counted?.total ?? 0 };
}
