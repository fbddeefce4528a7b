import type { Fixture } from '@brushwork/contracts/api/demo';
import { pointThresholds } from '../behaviors/tables';
import { addDays, earlier } from '../calendar/days';
import { createCompetition } from '../competitions/manage';
import { clearCaches } from '../platform/cache';
import { db } from '../platform/database/database';
import { invalid } from '../platform/errors';
import { promotionToday } from '../promotions/clock';
import type { PromotionRecord } from '../promotions/queries';
import { prepareCanvases } from '../team-works/canvases';
import { createTeam } from '../teams/details';
import { withTeam } from '../teams/locks';
import { addMember } from '../teams/roster';
import type { Member } from '../users/member';
import { onDay } from './acting';

export async function payForBehaviors({ id }: PromotionRecord, value: number): Promise<void> {
  await db().insert(pointThresholds).values({ promotion_id: id, value });
  clearCaches();
}

/** Makes a team on a day of enrolment. Its first member leads. Returns its id. */
export function formTeam(
  details: Parameters<typeof createTeam>[1],
  [leader, ...others]: readonly Member[],
  day: string,
): Promise<number> {
  if (!leader) throw invalid('A team needs a member.', 'competition');
  return onDay(leader, day, '12:00', async () => {
    const id = await createTeam(leader, details);
    for (const { user, promotion } of others) {
      await withTeam(promotion, id, (held) => addMember(held, user));
    }
    return id;
  });
}

export async function addFixtureCompetition(
  promotion: PromotionRecord,
  wanted: NonNullable<Fixture['competition']>,
  people: ReadonlyMap<string, Member>,
): Promise<void> {
  const { teams, behavior_points, ...settings } = wanted;
  const today = promotionToday(promotion);
  const start = settings.competition_starts_on ?? promotion.starts_on;
  const competition = await createCompetition(promotion, {
    enrollment_starts_on: addDays(earlier(today, start), -7),
    enrollment_ends_on: addDays(start, settings.comp_length - 1),
    competition_starts_on: start,
    ...settings,
  });
  if (behavior_points) await payForBehaviors(promotion, behavior_points);

  for (const { members, ...details } of teams) {
    const roster = members.map((name) => {
      const member = people.get(name);
      if (!member) throw invalid(`No user is named ${name}.`, 'competition');
      return member;
    });
    await formTeam(details, roster, competition.enrollment_starts_on);
  }
  await prepareCanvases({ promotion, competition });
}
