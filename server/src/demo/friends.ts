import { eq } from 'drizzle-orm';
import { addDays } from '../calendar/days';
import { answerRequest, sendRequest } from '../friends/requests';
import { markSeen, rename } from '../messages/manage';
import { sendToPeople } from '../messages/send';
import { db, onlyRow } from '../platform/database/database';
import { type Member, todayFor } from '../users/member';
import { users } from '../users/tables';
import { onDay } from './acting';
import { demoPromotion } from './promotions';

/** The first of each pair asked. */
const FRIENDSHIPS = [
  ['participant', 'friend'],
  ['maya.rosen', 'participant'],
  ['nikhil.rao', 'participant'],
  ['tessa.novak', 'participant'],
  ['kwame.boateng', 'participant'],
  ['friend', 'maya.rosen'],
  ['friend', 'rosa.delgado'],
  ['coordinator', 'friend'],
] as const;

type Line = [daysAgo: number, time: string, from: string, content: string];

const DIRECT: Line[] = [
  [3, '09:12', 'friend', 'Which picture did you go with in the end?'],
  [3, '09:20', 'participant', "Not telling. You'll see it in the gallery like everyone else."],
  [3, '09:20', 'participant', 'At my pace, that may be a while.'],
  [1, '12:41', 'friend', 'Took the stairs to the sixth floor. I would like that on the record.'],
  [1, '12:47', 'participant', 'Noted. Did you log it, or are you still lying down?'],
  [1, '16:05', 'friend', 'Both. Coffee tomorrow at ten? We can take the long way round.'],
];

const WALKERS = ['maya.rosen', 'participant', 'friend', 'nikhil.rao'];
const GROUP: Line[] = [
  [2, '10:02', 'maya.rosen', 'Anyone up for twenty minutes round the park at lunch?'],
  [2, '10:09', 'nikhil.rao', 'Yes, if we can leave at 12:30. I have a call until then.'],
  [2, '10:15', 'participant', "12:30 works. I'll meet you by the front desk."],
  [2, '13:10', 'friend', 'Sorry I missed it. The budget meeting ran over again.'],
  [1, '09:30', 'maya.rosen', "Same again on Thursday, then. Felix, it's in your calendar now."],
];

type Find = (account: string) => Member;

function daysAgo<Result>(member: Member, days: number, time: string, work: () => Result): Result {
  return onDay(member, addDays(todayFor(member), -days), time, work);
}

/** Everyone has read all but the last line. */
async function converse(
  find: Find,
  accounts: string[],
  lines: Line[],
  name?: string,
): Promise<void> {
  const ids = accounts.map((account) => find(account).user.id);
  for (const [index, [days, time, from, content]] of lines.entries()) {
    await daysAgo(find(from), days, time, async () => {
      const { conversation_id } = await sendToPeople(find(from), ids, { content });
      if (name && index === 0) await rename(find(from), conversation_id, name);
      if (index !== lines.length - 2) return;
      for (const id of ids) await markSeen(id, conversation_id);
    });
  }
}

export async function addFriendsAndMessages(): Promise<void> {
  const promotion = await demoPromotion('demo');
  const everyone = await db().select().from(users).where(eq(users.promotion_id, promotion.id));
  const find: Find = (account) => ({
    promotion,
    user: onlyRow(everyone.filter(({ email }) => email.startsWith(`${account}@`))),
  });

  for (const [index, [from, to]] of FRIENDSHIPS.entries()) {
    await daysAgo(find(from), 12 - index, '11:20', async () => {
      await answerRequest(find(to), await sendRequest(find(from), find(to).user, ''), 'A');
    });
  }
  const participant = find('participant');
  await daysAgo(participant, 2, '15:10', () => sendRequest(participant, find('wen.zhao').user, ''));
  await daysAgo(participant, 1, '14:25', () =>
    sendRequest(
      find('olivia.fontaine'),
      participant.user,
      'We met at the stretch session on Monday!',
    ),
  );

  await converse(find, WALKERS, GROUP, 'Lunchtime walkers');
  await converse(find, ['participant', 'friend'], DIRECT);
}
