import type { Leaderboard } from '@brushwork/contracts/api/leaderboards';
import { matcherFor } from '@brushwork/contracts/text-search';
import { and, eq, inArray, or } from 'drizzle-orm';
import { friendIdsOf } from '../friends/friends';
import { pageOf } from '../http/paging';
import { idsWithin, locationTree } from '../locations/tree';
import { db } from '../platform/database/database';
import { forbidden } from '../platform/errors';
import { scores } from '../points/tables';
import { personColumns, presentPerson } from '../users/present';
import { users } from '../users/tables';
import { type BoardCall, chosenLocation } from './board-call';
import { ranked } from './rank';

/** The caller, and those of their friends who have opted in. Nobody else sees this board. */
export async function friendsBoard(call: BoardCall, friendsOf: number): Promise<Leaderboard> {
  const { user, promotion, query } = call;
  if (friendsOf !== user.id) throw forbidden('You can see only your own leaderboard of friends.');
  const location = await chosenLocation(call);
  const within = location ? idsWithin(await locationTree(promotion.id), location.id) : undefined;
  const isShownFriend = and(
    inArray(users.id, await friendIdsOf(user.id)),
    eq(users.opted_in_friends_leaderboard, true),
  );
  const people = await db()
    .select({ person: personColumns, score: scores.total_points })
    .from(users)
    .innerJoin(scores, eq(scores.user_id, users.id))
    .where(
      and(or(eq(users.id, user.id), isShownFriend), within && inArray(users.location_id, within)),
    );

  const rows = ranked(
    people.map(({ person, score }) => {
      const { id, profile } = presentPerson(person);
      return { id, name: profile.full_name, profile, score };
    }),
  );
  const matches = matcherFor(query.search);
  const { data, meta } = pageOf(
    call,
    rows.filter(({ name }) => matches([name])),
  );
  return { data, meta: { ...meta, own_row: rows.find(({ id }) => id === user.id) ?? null } };
}
