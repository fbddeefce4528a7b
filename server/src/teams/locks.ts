import { TEAM_STATUS } from '@brushwork/contracts/teams';
import { and, eq, ne, type SQL } from 'drizzle-orm';
import { spellDay } from '../calendar/days';
import { competitionsOf, lockCompetition } from '../competitions/queries';
import type { CompetitionRecord } from '../competitions/tables';
import { db, transaction } from '../platform/database/database';
import { conflict, forbidden, notFound } from '../platform/errors';
import { promotionToday } from '../promotions/clock';
import type { PromotionRecord } from '../promotions/queries';
import { teamIn } from './membership';
import { type TeamRecord, teams } from './tables';

/*
 * Locks are taken in one order: the competition, then a member's score, then a team.
 * Changes to rosters and invitations start at the first, so they take turns and see each other.
 * A log starts at the second, so it waits only for its own team.
 */

export interface Contest {
  promotion: PromotionRecord;
  competition: CompetitionRecord;
}

/** A team, read while its competition is locked. */
export interface HeldTeam extends Contest {
  team: TeamRecord;
}

export const isLive = (): SQL => ne(teams.status, TEAM_STATUS.deleted);

/** A team of this promotion that has not been deleted. */
export async function findTeam(
  promotion: PromotionRecord,
  id: number,
): Promise<TeamRecord | undefined> {
  const [team] = await db()
    .select()
    .from(teams)
    .where(and(eq(teams.id, id), isLive()));
  const own = await competitionsOf(promotion.id);
  return own.some((competition) => competition.id === team?.competition_id) ? team : undefined;
}

export async function requireTeam(promotion: PromotionRecord, id: number): Promise<TeamRecord> {
  const team = await findTeam(promotion, id);
  if (!team) throw notFound('Team');
  return team;
}

/** Runs a transaction in which nobody else can change the team's roster or invitations. */
export function withTeam<Result>(
  promotion: PromotionRecord,
  id: number,
  work: (held: HeldTeam) => Promise<Result>,
): Promise<Result> {
  return transaction(async () => {
    const competition = await lockCompetition((await requireTeam(promotion, id)).competition_id);
    // Read again, as it may have changed during the wait.
    return work({ promotion, competition, team: await requireTeam(promotion, id) });
  });
}

export async function lockTeam(id: number): Promise<void> {
  await db().select({ id: teams.id }).from(teams).where(eq(teams.id, id)).for('no key update');
}

export function requireEnrollment({ promotion, competition }: Contest): void {
  const { enrollment_starts_on: opens, enrollment_ends_on: closes } = competition;
  const today = promotionToday(promotion);
  if (today < opens) throw conflict(`Team enrollment opens on ${spellDay(opens)}.`);
  if (today > closes) throw conflict(`Team enrollment closed on ${spellDay(closes)}.`);
}

async function leads(team: TeamRecord, userId: number): Promise<boolean> {
  const own = await teamIn(team.competition_id, userId);
  return own?.id === team.id && own.is_leader;
}

export async function requireLeader(team: TeamRecord, userId: number): Promise<void> {
  if (!(await leads(team, userId))) throw forbidden("Only the team's leader can do that.");
}

export function requireSeat({ competition, team }: HeldTeam): void {
  if (team.member_count >= competition.team_size_max) throw conflict(`${team.name} is full.`);
}
