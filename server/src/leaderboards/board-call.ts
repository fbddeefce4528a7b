import type { LeaderboardQuery } from '@brushwork/contracts/api/leaderboards';
import type { Location } from '@brushwork/contracts/api/locations';
import type { PagedCall } from '../http/paging';
import { locationTree } from '../locations/tree';
import { invalid } from '../platform/errors';
import type { Member } from '../users/member';

/** What every board is asked with. */
export type BoardCall = Member & PagedCall & { query: LeaderboardQuery };

/** The location that a call filters by, if it does. */
export async function chosenLocation({ promotion, query }: BoardCall): Promise<Location | null> {
  if (!query.location) return null;
  const location = (await locationTree(promotion.id)).byId.get(query.location);
  if (location && promotion.flags.is_location_displayed) return location;
  throw invalid('That location could not be found.', 'location');
}
