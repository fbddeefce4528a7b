import type { Leaderboard, LeaderboardRow } from '@brushwork/contracts/api/leaderboards';
import { and, desc, eq, inArray, type Placeholder, type SQL, sql } from 'drizzle-orm';
import { type PageWindow, pageMeta, pageWindow } from '../http/paging';
import { idsWithin, locationTree } from '../locations/tree';
import { db, prepared } from '../platform/database/database';
import type { Database } from '../platform/database/driver';
import { gathered } from '../platform/database/gathered';
import { unseenCount } from '../platform/database/statement';
import { hasEveryWord } from '../platform/database/text-search';
import { type PersonRecord, personColumns, presentPerson } from '../users/present';
import { users } from '../users/tables';
import { type BoardCall, chosenLocation } from './board-call';
import { fieldOf } from './score-counts';
import { standings } from './tables';

const { placeholder } = sql;

type PageOfBoard = PageWindow & { promotion_id: number };

const isRankedIn = (promotionId: number | Placeholder): SQL | undefined =>
  and(eq(standings.promotion_id, promotionId), sql`${standings.is_ranked}`);

/** Pages along the board's index first, so that only the rows on the page are joined. */
function selectPage(database: Database, condition: SQL | undefined) {
  const page = database
    .select({ user_id: standings.user_id, points: standings.points, name: standings.name })
    .from(standings)
    .where(condition)
    .orderBy(desc(standings.points), standings.name, standings.user_id)
    .limit(unseenCount('limit'))
    .offset(unseenCount('offset'))
    .as('page');
  // The limit keeps this a look-up for each row, however many rows the planner expects.
  const person = database
    .select(personColumns)
    .from(users)
    .where(eq(users.id, page.user_id))
    .limit(1)
    .as('person');
  const { id, first_name, last_name, image_file_id } = person;
  return database
    .select({ person: { id, first_name, last_name, image_file_id }, points: page.points })
    .from(page)
    .crossJoinLateral(person)
    .orderBy(desc(page.points), page.name, page.user_id);
}

const selectUnfiltered = prepared((database) =>
  selectPage(database, isRankedIn(placeholder('promotion_id'))).prepare('select_leaderboard'),
);

const unfilteredPage = gathered(
  ([page]: [PageOfBoard, ...PageOfBoard[]]) => selectUnfiltered().execute({ ...page }),
  (page) => JSON.stringify(page),
);

export async function individualBoard(call: BoardCall): Promise<Leaderboard> {
  const { user, promotion, query } = call;
  const location = await chosenLocation(call);
  const within = location ? idsWithin(await locationTree(promotion.id), location.id) : undefined;
  const narrowed = and(
    within && inArray(standings.location_id, within),
    hasEveryWord(standings.name, query.search),
  );
  const listed = and(isRankedIn(promotion.id), narrowed);

  const page = { ...pageWindow(call), promotion_id: promotion.id };
  const rows = await (narrowed ? selectPage(db(), listed).execute(page) : unfilteredPage(page));
  const field = await fieldOf(call, within);
  const total = query.search ? await db().$count(standings, listed) : field.size;
  const { own } = field;
  const isOnBoard = own?.is_ranked && (!within || within.includes(own.location_id ?? 0));

  function present(person: PersonRecord, score: number): LeaderboardRow {
    const { id, profile } = presentPerson(person);
    return { id, name: profile.full_name, profile, score, rank: field.rankOf(score) };
  }

  return {
    data: rows.map(({ person, points }) => present(person, points)),
    meta: { ...pageMeta(call, total), own_row: isOnBoard ? present(user, own.points) : null },
  };
}
