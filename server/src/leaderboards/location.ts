import type { Leaderboard, LeaderboardRow } from '@brushwork/contracts/api/leaderboards';
import type { Location } from '@brushwork/contracts/api/locations';
import { openLeaderboards } from '@brushwork/contracts/leaderboards';
import { matcherFor } from '@brushwork/contracts/text-search';
import { pageOf } from '../http/paging';
import { idsWithin, locationTree, pathTo } from '../locations/tree';
import { forbidden } from '../platform/errors';
import { type BoardCall, chosenLocation } from './board-call';
import { ranked } from './rank';
import { locationTotals } from './score-counts';

export async function locationBoard(call: BoardCall): Promise<Leaderboard> {
  const { user, promotion, query } = call;
  if (!openLeaderboards(promotion.flags).includes('location')) {
    throw forbidden('This feature is not part of your program.');
  }
  const tree = await locationTree(promotion.id);
  const chosen = await chosenLocation(call);
  const totals = await locationTotals(promotion.id);

  function score({ id, name }: Location): Omit<LeaderboardRow, 'rank'> {
    const parts = idsWithin(tree, id).flatMap((within) => totals.get(within) ?? []);
    const people = parts.reduce((sum, part) => sum + part.people, 0);
    const points = parts.reduce((sum, part) => sum + part.points, 0);
    // Ranked as it is shown, to one decimal place, so that scores that look equal are equal.
    const average = people === 0 ? 0 : Math.round((10 * points) / people) / 10;
    return { id, name, score: average, member_count: people };
  }

  const below = chosen ? chosen.locations : tree.roots;
  const rows = ranked((chosen && below.length === 0 ? [chosen] : below).map(score));
  const ownIds = pathTo(tree, user.location_id).map(({ id }) => id);
  const own_row = rows.find(({ id }) => ownIds.includes(id)) ?? null;
  const matches = matcherFor(query.search);
  const found = rows.filter(({ name }) => matches([name]));
  const { data, meta } = pageOf(call, found);
  return { data, meta: { ...meta, own_row } };
}
