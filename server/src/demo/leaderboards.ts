import { rebuildStandings } from '../leaderboards/standings';
import { openPromotions } from '../promotions/queries';

/** Ranking the cast once, at the end, is far quicker than following each of their logs. */
export async function rankDemoParticipants(): Promise<void> {
  for (const { id } of await openPromotions()) await rebuildStandings(id);
}
