import type { Friendship } from '@brushwork/contracts/api/friends';
import { and, desc, eq, ne, or, type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { PageWindow } from '../http/paging';
import { db } from '../platform/database/database';
import { personColumns, presentPerson } from '../users/present';
import { users } from '../users/tables';
import { involves } from './friends';
import { friendships } from './tables';

const friendees = alias(users, 'friendees');

/** A declined request is gone for the one who declined it, and still open for its sender. */
export function isShownTo(userId: number): SQL | undefined {
  return or(ne(friendships.status, 'D'), eq(friendships.friender_id, userId));
}

export async function readFriendships(
  userId: number,
  condition: SQL | undefined,
  { limit, offset }: PageWindow = { limit: 1, offset: 0 },
): Promise<Friendship[]> {
  const friendsName = sql`case when ${friendships.status} <> 'A' then null
    when ${users.id} = ${userId} then lower(${friendees.first_name} || ' ' || ${friendees.last_name})
    else lower(${users.first_name} || ' ' || ${users.last_name}) end`;
  const { id, first_name, last_name, image_file_id } = friendees;
  const rows = await db()
    .select({
      row: friendships,
      friender: personColumns,
      friendee: { id, first_name, last_name, image_file_id },
    })
    .from(friendships)
    .innerJoin(users, eq(users.id, friendships.friender_id))
    .leftJoin(friendees, eq(friendees.id, friendships.friendee_id))
    .where(condition)
    .orderBy(friendsName, desc(friendships.id))
    .limit(limit)
    .offset(offset);
  return rows.map(({ row, friender, friendee }) => ({
    ...row,
    status: row.status === 'D' && row.friender_id === userId ? 'P' : row.status,
    friender: presentPerson(friender),
    friendee: friendee && presentPerson(friendee),
    updated_at: row.updated_at.toISOString(),
  }));
}

export function isInList(
  userId: number,
  list: 'A' | 'received_requests' | 'sent_requests',
): SQL | undefined {
  const { status, friender_id, friendee_id } = friendships;
  switch (list) {
    case 'A':
      return and(involves(userId), eq(status, 'A'));
    case 'received_requests':
      return and(eq(friendee_id, userId), eq(status, 'P'));
    case 'sent_requests':
      return and(eq(friender_id, userId), ne(status, 'A'));
  }
}
