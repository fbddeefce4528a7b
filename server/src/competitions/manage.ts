import { TEAM_LIMITS } from '@brushwork/contracts/teams';
import { and, eq, gte, lte, ne, sql } from 'drizzle-orm';
import { copyDefaults, moveBehaviors } from '../behaviors/schedule';
import { addDays, type Day, daysBetween } from '../calendar/days';
import { clearCaches } from '../platform/cache';
import { db, onlyRow, transaction } from '../platform/database/database';
import { invalid } from '../platform/errors';
import { push, rooms } from '../platform/realtime';
import type { PromotionRecord } from '../promotions/queries';
import { promotions } from '../promotions/tables';
import { prepareCanvases } from '../team-works/canvases';
import { isLive, lockTeam } from '../teams/locks';
import { settleRoster } from '../teams/roster';
import { recomputeScores } from '../teams/scores';
import { teams } from '../teams/tables';
import { lockCompetition, requireCompetition } from './queries';
import { type CompetitionRecord, competitions } from './tables';

export const COMPETITION_DEFAULTS = {
  team_size_min: 4,
  team_size_max: 4,
  freeze_team_scores: 1,
  behavior_label: 'Thrive',
  behavior_feature_label: 'Thrive Thursday',
  works_value: 400,
};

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
  const length = daysBetween(values.competition_starts_on, values.competition_ends_on) + 1;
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

const SCORED_BY = [
  'competition_starts_on',
  'competition_ends_on',
  'freeze_team_scores',
  'works_value',
  'team_size_min',
] as const;

/** Saves whichever settings are given. A change that bears on scores recomputes them all. */
export function changeCompetition(
  promotion: PromotionRecord,
  id: number,
  { comp_length, ...changes }: Partial<CompetitionSettings>,
): Promise<CompetitionRecord> {
  return transaction(async () => {
    const before = await lockCompetition((await requireCompetition(promotion, id)).id);
    const start = changes.competition_starts_on ?? before.competition_starts_on;
    const length =
      comp_length ?? daysBetween(before.competition_starts_on, before.competition_ends_on) + 1;
    const values = { ...changes, competition_ends_on: addDays(start, length - 1) };
    requireSound({ ...before, ...values });
    await requireFreeDates({ ...before, ...values }, id);

    const competition = onlyRow(
      await db().update(competitions).set(values).where(eq(competitions.id, id)).returning(),
    );
    publish(promotion);
    await moveBehaviors(before, competition);
    await applySizes(promotion, competition);
    if (SCORED_BY.some((setting) => before[setting] !== competition[setting])) {
      await recomputeScores(promotion, competition);
      await prepareCanvases({ promotion, competition });
    }
    return competition;
  });
}
