import { withoutStandings } from '../leaderboards/standings';
import { withLowPriority } from '../platform/jobs';
import { once } from '../platform/once';
import type { ReportProgress } from '../start-server';
import { CAST } from './cast';
import { offerDevices } from './devices';
import { addFriendsAndMessages } from './friends';
import { addPastGifts } from './gifts';
import { addJourneys } from './journeys';
import { rankDemoParticipants } from './leaderboards';
import { addLibraryHistory } from './library';
import { readOldNotifications } from './notifications';
import { addParticipant } from './participants';
import { createDemoPromotions } from './promotions';
import { addRoster } from './roster';
import { addCompetitions } from './teams';
import { addWallHistory } from './wall';

const REPORT_EVERY = 10;

/**
 * Fills the demo, once. Each step is a transaction of its own, so an interrupted start goes on
 * where it stopped, and the painter works on one step's pictures while the next is written.
 */
export async function seedDemo(report: ReportProgress): Promise<void> {
  const step = (
    name: string,
    message: string | undefined,
    work: () => Promise<void>,
  ): Promise<boolean> =>
    once(`demo:${name}`, () => {
      if (message) report(message);
      return work();
    });

  await withLowPriority(async () => {
    await step('promotions', 'Making the demo promotions', createDemoPromotions);

    for (const [index, character] of CAST.entries()) {
      const message =
        index % REPORT_EVERY === 0
          ? `Adding demo participants: ${index} of ${CAST.length}`
          : undefined;
      await step(character.account, message, () =>
        withoutStandings(() => addParticipant(character, index + 1)),
      );
    }
    await step('leaderboards', undefined, rankDemoParticipants);
    await step('journeys', 'Answering the surveys', addJourneys);
    await step('friends', 'Making friends', addFriendsAndMessages);
    await step('gifts', undefined, addPastGifts);
    await step('wall', 'Writing on the wall', addWallHistory);
    await step('library', 'Rating the recipes', addLibraryHistory);
  });
  // At the usual priority, or the teams' few paintings would wait behind the whole gallery.
  await step('teams', 'Forming the teams', addCompetitions);
  await step('notifications', undefined, readOldNotifications);
  await step('roster', undefined, addRoster);
  await step('devices', undefined, offerDevices);
}
