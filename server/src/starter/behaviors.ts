import { behaviors } from '../behaviors/tables';
import { db } from '../platform/database/database';
import { defaultPromotion } from '../promotions/queries';

/** Small things to do with other people, one for each Thursday of a competition. */
const BEHAVIORS: readonly [name: string, description: string][] = [
  ['Thank a teammate', 'Name one thing they did and what difference it made to your day.'],
  ['Take a break together', 'Ten minutes away from the work, in person or on a call.'],
  ['Ask a second question', 'When someone tells you how they are, stay for the longer answer.'],
  ['Share a small win', 'Tell your team about something that went right, however minor.'],
  ['Lend a hand', 'Take one small job off somebody else’s list, if they would like you to.'],
  ['Swap a favorite', 'Trade a song, a recipe or a walk with a colleague, and try theirs.'],
  ['Bring someone in', 'Invite a person you rarely talk to along for a drink or a stroll.'],
  ['Say what you will keep', 'Tell a teammate which habit from these weeks you mean to carry on.'],
];

export async function installBehaviors(): Promise<void> {
  const { id: promotion_id } = await defaultPromotion();
  const rows = BEHAVIORS.map(([name, description], index) => ({
    promotion_id,
    name,
    description,
    sequence: index + 1,
  }));
  await db().insert(behaviors).values(rows);
}
