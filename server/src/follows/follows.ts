import type { Follow } from '@brushwork/contracts/api/follows';
import { and, eq } from 'drizzle-orm';
import { notBlockedWith } from '../blocks/blocks';
import { db } from '../platform/database/database';
import { invalid, notFound } from '../platform/errors';
import type { Member } from '../users/member';
import { personColumns, presentPerson } from '../users/present';
import { users } from '../users/tables';
import { follows } from './tables';

/** Everyone whom a member follows, by name; or, given an id, just that one. */
export async function followedBy({ user }: Member, id?: number): Promise<Follow[]> {
  const rows = await db()
    .select(personColumns)
    .from(follows)
    .innerJoin(users, eq(users.id, follows.followee_id))
    .where(
      and(
        eq(follows.user_id, user.id),
        id ? eq(users.id, id) : undefined,
        notBlockedWith(user.id, users.id),
      ),
    )
    .orderBy(users.first_name, users.last_name, users.id);
  return rows.map((row) => ({ ...presentPerson(row), user_id: user.id }));
}

export async function readFollow(member: Member, id: number): Promise<Follow> {
  const [found] = await followedBy(member, id);
  if (!found) throw notFound('Follow');
  return found;
}

export async function follow({ user, promotion }: Member, id: number): Promise<void> {
  if (id === user.id) throw invalid("You can't follow yourself.", 'id');
  const colleague = and(
    eq(users.id, id),
    eq(users.promotion_id, promotion.id),
    eq(users.awaits_verification, false),
    notBlockedWith(user.id, users.id),
  );
  if ((await db().$count(users, colleague)) === 0) throw notFound('User');
  await db().insert(follows).values({ user_id: user.id, followee_id: id }).onConflictDoNothing();
}

export async function unfollow({ user }: Member, id: number): Promise<void> {
  await db()
    .delete(follows)
    .where(and(eq(follows.user_id, user.id), eq(follows.followee_id, id)));
}
