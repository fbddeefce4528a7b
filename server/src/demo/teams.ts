import { and, desc, eq, gt } from 'drizzle-orm';
import { picturesOf, stylesOf } from '../art-supplies/supplies';
import { addDays } from '../calendar/days';
import { createCompetition } from '../competitions/manage';
import { db, onlyRow } from '../platform/database/database';
import { scores } from '../points/tables';
import type { PromotionRecord } from '../promotions/queries';
import { prepareCanvases, setPicture } from '../team-works/canvases';
import { askToJoin, inviteToTeam } from '../teams/invites';
import type { Member } from '../users/member';
import { users } from '../users/tables';
import { demoEmail } from './accounts';
import { formTeam, payForBehaviors } from './fixture-teams';
import { demoPromotion, seededOn } from './promotions';

type Lineup = readonly [name: string, motto: string, size: number, acceptsAnyone?: boolean][];

const SIZES = { team_size_min: 4, team_size_max: 6 };

/** After the named accounts' team. They are filled in order, keenest people first. */
const DEMO_TEAMS: Lineup = [
  ['Stroke of Genius', 'Every day, a little more color.', 6],
  ['The Old Masters', 'Slow to dry, built to last.', 5],
  ['Easel Does It', 'No rush. No excuses either.', 5, true],
  ['Night Shift Nocturnes', 'We paint while you sleep.', 4],
  ['Second Coat', 'Better the next time round.', 4, true],
  ['Fresh Canvas', 'Beginners very welcome.', 3, true],
  ['The Sketchy Lot', 'Two more and we are official.', 2],
];

const FINALE_TEAMS: Lineup = [
  ['Harbor Lights', 'Steady as she goes.', 4],
  ['Deck Hands', 'All hands, most days.', 3],
];

/** Those who have earned points, highest first. */
async function playersOf(promotion: PromotionRecord): Promise<Member[]> {
  const rows = await db()
    .select({ user: users })
    .from(scores)
    .innerJoin(users, eq(users.id, scores.user_id))
    .where(and(eq(scores.promotion_id, promotion.id), gt(scores.total_points, 0)))
    .orderBy(desc(scores.total_points), users.id);
  return rows.map(({ user }) => ({ user, promotion }));
}

/** Takes a named account out of the pool. */
function take(pool: Member[], account: string): Member {
  const index = pool.findIndex(({ user }) => user.email === demoEmail(account));
  return onlyRow(index < 0 ? [] : pool.splice(index, 1));
}

async function formAll(
  lineup: Lineup,
  pool: Member[],
  day: string,
): Promise<{ id: number; leader: Member }[]> {
  const formed: { id: number; leader: Member }[] = [];
  for (const [name, motto, size, accepts_anyone] of lineup) {
    const roster = pool.splice(0, size);
    formed.push({
      id: await formTeam({ name, motto, accepts_anyone }, roster, day),
      leader: onlyRow(roster),
    });
  }
  return formed;
}

/** Two of week 1's winners get pictures of their own, of those that participants have had painted. */
async function varyShowcase(promotion: PromotionRecord, winners: { id: number }[]): Promise<void> {
  const pictures = await picturesOf(promotion);
  const style = onlyRow(await stylesOf(promotion.id));
  for (const [place, picture] of [pictures[2], pictures[5]].entries()) {
    const team_id = winners[place]?.id;
    if (team_id && picture) await setPicture({ team_id, week: 1 }, picture, style);
  }
}

/** Enrolment stays open into week 5, so that joining and creating can be tried. */
async function addRunningCompetition(): Promise<void> {
  const promotion = await demoPromotion('demo');
  const opens = addDays(promotion.starts_on, -7);
  const competition = await createCompetition(promotion, {
    ...SIZES,
    enrollment_starts_on: opens,
    enrollment_ends_on: addDays(seededOn(promotion), 14),
    competition_starts_on: promotion.starts_on,
    comp_length: 42,
  });
  await payForBehaviors(promotion, 5);

  const pool = await playersOf(promotion);
  const participant = take(pool, 'participant');
  const friend = take(pool, 'friend');
  // Left without a team, to show the other side.
  const coordinator = take(pool, 'coordinator');
  const details = { name: 'Mixed Palette', motto: 'Five colors, one picture.' };
  const teamId = await formTeam(details, [participant, friend, ...pool.splice(0, 3)], opens);
  const rivals = await formAll(DEMO_TEAMS, pool, opens);

  await askToJoin(onlyRow(pool), teamId, 'I am a late starter, but a keen one. Room for one more?');
  const { id, leader } = onlyRow(rivals.slice(1));
  const message = 'We have a seat free, if you would like it.';
  await inviteToTeam(leader, id, { user_id: coordinator.user.id, message });
  await varyShowcase(promotion, rivals);
  await prepareCanvases({ promotion, competition });
}

async function addFinishedCompetition(): Promise<void> {
  const promotion = await demoPromotion('finale');
  const start = addDays(promotion.ends_on, -27);
  const competition = await createCompetition(promotion, {
    ...SIZES,
    team_size_min: 3,
    enrollment_starts_on: addDays(start, -14),
    enrollment_ends_on: addDays(start, -1),
    competition_starts_on: start,
    comp_length: 28,
  });
  const pool = await playersOf(promotion);
  const crew = [take(pool, 'finisher'), ...pool.splice(0, 4)];
  const day = competition.enrollment_starts_on;
  await formTeam({ name: 'High Tide', motto: 'It lifts all boats.' }, crew, day);
  await formAll(FINALE_TEAMS, pool, day);
  await prepareCanvases({ promotion, competition });
}

export async function addCompetitions(): Promise<void> {
  await addRunningCompetition();
  await addFinishedCompetition();
}
