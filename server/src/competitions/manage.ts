import { COMPETITION_DEFAULTS, SCORING_SETTINGS } from '@brushwork/contracts/program';
import { TEAM_LIMITS } from '@brushwork/contracts/teams';
import { and, eq, gte, lte, ne, sql } from 'drizzle-orm';
import { copyDefaults, moveBehaviors } from '../behaviors/schedule';
import { behaviors, behaviorTicks } from '../behaviors/tables';
import { addDays, type Day } from '../calendar/days';
import { clearCaches } from '../platform/cache';
import { db, onlyRow, transaction } from '../platform/database/database';
import { conflict, invalid } from '../platform/errors';
import { push, rooms } from '../platform/realtime';
import type { PromotionRecord } from '../promotions/queries';
import { promotions } from '../promotions/tables';
import { prepareCanvases } from '../team-works/canvases';
import { isLive, lockTeam } from '../teams/locks';
import { settleRoster } from '../teams/roster';
import { recomputeScores } from '../teams/scores';
import { teams } from '../teams/tables';
import { lengthOf } from './phases';
import { lockCompetition, requireCompetition } from './queries';
import { type CompetitionRecord, competitions } from './tables';

export interface CompetitionSettings extends Partial<typeof COMPETITION_DEFAULTS> {
  enrollment_starts_on: Day;
  enrollment_ends_on: Day;
  competition_starts_on: Day;
  /** In days. */
  comp_length: number;
}

type Values = Omit<CompetitionRecord, 'id' | 'created_at'>;

function requireSound(values: Values): void {
  const { enrollment_starts_on, enrollment_ends_on, team_size_min, team_size_max } = values;
  const { competitionDays, members } = TEAM_LIMITS;
  const length = lengthOf(values);
  const faults: [isWrong: boolean, field: string, message: string][] = [
    [
      length < 1 || length > competitionDays,
      'comp_length',
      `A competition lasts from 1 to ${competitionDays} days.`,
    ],
    [
      enrollment_starts_on > enrollment_ends_on,
      'enrollment_ends_on',
      'Enrollment must start before it ends.',
    ],
    [
      enrollment_starts_on > values.competition_starts_on,
      'enrollment_starts_on',
      'Enrollment must open by the first day of play.',
    ],
    [
      enrollment_ends_on > values.competition_ends_on,
      'enrollment_ends_on',
      'Enrollment must close by the last day of play.',
    ],
    [
      team_size_min < 1 || team_size_min > team_size_max,
      'team_size_min',
      'The smallest team size must be from 1 to the largest.',
    ],
    [team_size_max > members, 'team_size_max', `A team has ${members} members at most.`],
    [values.freeze_team_scores < 0, 'freeze_team_scores', "Scores can't freeze before the end."],
    [values.works_value < 1, 'works_value', 'A team painting must cost at least 1 point.'],
  ];
  const fault = faults.find(([isWrong]) => isWrong);
  if (fault) throw invalid(fault[2], fault[1]);
}

/** Locks the promotion first, so that two competitions saved at once see each other. */
async function requireFreeDates(values: Values, ownId = 0): Promise<void> {
  const promotion = eq(promotions.id, values.promotion_id);
  await db().select({ id: promotions.id }).from(promotions).where(promotion).for('no key update');
  const overlapping = and(
    eq(competitions.promotion_id, values.promotion_id),
    ne(competitions.id, ownId),
    lte(competitions.enrollment_starts_on, values.competition_ends_on),
    gte(competitions.competition_ends_on, values.enrollment_starts_on),
  );
  if ((await db().$count(competitions, overlapping)) > 0) {
    throw invalid('These dates overlap another competition.', 'competition_starts_on');
  }
}

function publish({ id }: PromotionRecord): void {
  clearCaches();
  push(rooms.promotion(id), 'session.changed', {});
}

export function createCompetition(
  promotion: PromotionRecord,
  { comp_length, ...settings }: CompetitionSettings,
): Promise<CompetitionRecord> {
  const values = {
    ...COMPETITION_DEFAULTS,
    ...settings,
    promotion_id: promotion.id,
    competition_ends_on: addDays(settings.competition_starts_on, comp_length - 1),
  };
  return transaction(async () => {
    requireSound(values);
    await requireFreeDates(values);
    const competition = onlyRow(await db().insert(competitions).values(values).returning());
    await copyDefaults(competition);
    publish(promotion);
    return competition;
  });
}

/** Turns teams official or pending under a new minimum. One that is too large keeps its members. */
async function applySizes(
  promotion: PromotionRecord,
  competition: CompetitionRecord,
): Promise<void> {
  const misfits = await db()
    .select()
    .from(teams)
    .where(
      and(
        eq(teams.competition_id, competition.id),
        isLive(),
        sql`(${teams.member_count} >= ${competition.team_size_min})::int <> ${teams.status}`,
      ),
    );
  for (const team of misfits) {
    await lockTeam(team.id);
    await settleRoster({ promotion, competition, team });
  }
}

/** Saves whichever settings are given. A change that bears on scores recomputes them all. */
export function changeCompetition(
  promotion: PromotionRecord,
  id: number,
  { comp_length, ...changes }: Partial<CompetitionSettings>,
): Promise<CompetitionRecord> {
  return transaction(async () => {
    const before = await lockCompetition((await requireCompetition(promotion, id)).id);
    const start = changes.competition_starts_on ?? before.competition_starts_on;
    const length = comp_length ?? lengthOf(before);
    const values = { ...changes, competition_ends_on: addDays(start, length - 1) };
    requireSound({ ...before, ...values });
    await requireFreeDates({ ...before, ...values }, id);

    const competition = onlyRow(
      await db().update(competitions).set(values).where(eq(competitions.id, id)).returning(),
    );
    publish(promotion);
    await moveBehaviors(before, competition);
    await applySizes(promotion, competition);
    const was = { ...before, comp_length: lengthOf(before) };
    const is = { ...competition, comp_length: length };
    if (SCORING_SETTINGS.some((setting) => was[setting] !== is[setting])) {
      await recomputeScores(promotion, competition);
      await prepareCanvases({ promotion, competition });
    }
    return competition;
  });
}

/** Refuses once anybody has taken part. Its behaviours go with it. */
export function deleteCompetition(promotion: PromotionRecord, id: number): Promise<void> {
  return transaction(async () => {
    await lockCompetition((await requireCompetition(promotion, id)).id);
    if ((await db().$count(teams, and(eq(teams.competition_id, id), isLive()))) > 0) {
      throw conflict("This competition has teams, so it can't be deleted.");
    }
    const ticks = await db()
      .select({ id: behaviors.id })
      .from(behaviors)
      .innerJoin(behaviorTicks, eq(behaviorTicks.behavior_id, behaviors.id))
      .where(eq(behaviors.competition_id, id))
      .limit(1);
    if (ticks.length > 0) {
      throw conflict(
        "Participants have ticked this competition's behaviors, so it can't be deleted.",
      );
    }
    await db().delete(competitions).where(eq(competitions.id, id));
    publish(promotion);
  });
}
