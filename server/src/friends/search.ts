import type {
  FoundPerson,
  PeopleQuery,
  PersonCard,
  SearchResult,
} from '@brushwork/contracts/api/friends';
import { FRIEND_STATUS, type FriendStatus } from '@brushwork/contracts/friends';
import { and, eq, inArray, ne, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { blockOf, isBlockedBetween, notBlockedWith } from '../blocks/blocks';
import { isColleagueIn } from '../blocks/colleagues';
import { blocks } from '../blocks/tables';
import type { PageWindow } from '../http/paging';
import { locationTree } from '../locations/tree';
import { db, onlyRow } from '../platform/database/database';
import { folded, hasEveryWord } from '../platform/database/text-search';
import { domainEvent } from '../platform/domain-events';
import { normaliseEmail } from '../users/create';
import type { Member } from '../users/member';
import { personColumns, presentPerson } from '../users/present';
import { users } from '../users/tables';
import { isBetween, isFriendOf } from './friends';
import { isShownTo } from './read-friendships';
import { type FriendshipRecord, friendships } from './tables';

/** A search with `for` found a page of people. The domain that it is for says who won't do. */
export const peopleFound = domainEvent<{
  member: Member;
  purpose: NonNullable<PeopleQuery['for']>;
  userIds: number[];
  ruleOut: (userId: number, reason: string) => void;
}>();

/** An address matches only as a whole, so that nobody's can be guessed letter by letter. */
function matches(query: string): SQL | undefined {
  if (query.includes('@')) return eq(users.email, normaliseEmail(query));
  const name = folded(sql`(${users.first_name} || ' ' || ${users.last_name})`);
  return hasEveryWord(name, query);
}

function statusFor(userId: number, friendship: FriendshipRecord | null): FriendStatus {
  if (!friendship) return FRIEND_STATUS.available;
  if (friendship.status === 'A') return FRIEND_STATUS.friend;
  return friendship.friender_id === userId ? FRIEND_STATUS.outgoing : FRIEND_STATUS.incoming;
}

/** Friends come first. */
async function readPeople(
  { user, promotion }: Member,
  condition: SQL | undefined,
  { limit, offset }: PageWindow,
): Promise<FoundPerson[]> {
  const rows = await db()
    .select({ person: personColumns, locationId: users.location_id, friendship: friendships })
    .from(users)
    .leftJoin(
      friendships,
      and(ne(users.id, user.id), isBetween(user.id, users.id), isShownTo(user.id)),
    )
    .where(condition)
    .orderBy(
      sql`${friendships.status} is distinct from 'A'`,
      users.first_name,
      users.last_name,
      users.id,
    )
    .limit(limit)
    .offset(offset);
  const places = promotion.flags.is_location_displayed
    ? await locationTree(promotion.id)
    : undefined;
  return rows.map(({ person, locationId, friendship }) => ({
    ...presentPerson(person),
    location: places?.byId.get(locationId ?? 0)?.name ?? null,
    friend_status: statusFor(user.id, friendship),
    friendship_id: friendship?.id ?? null,
  }));
}

export async function searchPeople(
  member: Member,
  { query, among, ids, for: purpose }: PeopleQuery,
  window: PageWindow,
): Promise<{ people: SearchResult[]; total: number; mayInvite: boolean }> {
  const { user, promotion } = member;
  const condition = and(
    isColleagueIn(promotion.id),
    ne(users.id, user.id),
    notBlockedWith(user.id, users.id),
    among === 'friends' ? isFriendOf(user.id, users.id) : undefined,
    ids ? inArray(users.id, ids.split(',').map(Number)) : undefined,
    matches(query),
  );
  const found = await readPeople(member, condition, window);
  const total = await db().$count(users, condition);

  const reasons = new Map<number, string>();
  if (purpose && found.length > 0) {
    const userIds = found.map(({ id }) => id);
    await peopleFound.emit({
      member,
      purpose,
      userIds,
      ruleOut: (id, reason) => reasons.set(id, reason),
    });
  }
  const isAnothersAddress =
    z.email().safeParse(query).success && normaliseEmail(query) !== user.email;
  return {
    people: found.map((person) => ({ ...person, unavailable: reasons.get(person.id) ?? null })),
    total,
    mayInvite: total === 0 && among === 'everyone' && isAnothersAddress,
  };
}

export async function readCard(viewer: Member, id: number): Promise<PersonCard> {
  const { user } = viewer;
  return {
    ...onlyRow(await readPeople(viewer, eq(users.id, id), { limit: 1, offset: 0 })),
    is_blocked: (await db().$count(blocks, blockOf(user.id, id))) > 0,
    can_contact:
      user.promotion_id !== null && id !== user.id && !(await isBlockedBetween(user.id, id)),
  };
}
