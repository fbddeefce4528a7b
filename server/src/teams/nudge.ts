import { TEAM_PATHS, TEAM_STATUS } from '@brushwork/contracts/teams';
import { and, eq, sql } from 'drizzle-orm';
import { isBlockedBetween } from '../blocks/blocks';
import { presentCompetition } from '../competitions/phases';
import { db } from '../platform/database/database';
import { conflict, notFound } from '../platform/errors';
import { promotionToday } from '../promotions/clock';
import type { Member } from '../users/member';
import { fullName } from '../users/present';
import { announceTeam } from './announce';
import { lockTeam, withTeam } from './locks';
import { keys, tellAndMail } from './notices';
import { rosterOf } from './roster';
import { teamMembers } from './tables';

/** A person gets one nudge a day at most, however many teammates they have. */
export function nudge({ user, promotion }: Member, id: number, mateId: number): Promise<void> {
  return withTeam(promotion, id, async ({ competition, team }) => {
    const today = promotionToday(promotion);
    const roster = await rosterOf(id);
    const mate = roster.find((member) => member.id === mateId && member.id !== user.id);
    if (!mate) throw notFound('Teammate');
    const isPlaying = presentCompetition(competition, today).during_competition;
    if (!isPlaying || team.status !== TEAM_STATUS.official) {
      throw conflict('Nudges are for teams that are competing.');
    }

    if (await isBlockedBetween(user.id, mateId))
      throw conflict(`${mate.first_name} can't be nudged.`);

    await lockTeam(id);
    const claimed = await db()
      .update(teamMembers)
      .set({ nudged_on: today })
      .where(
        and(
          eq(teamMembers.team_id, id),
          eq(teamMembers.user_id, mateId),
          sql`${teamMembers.nudged_on} is distinct from ${today}`,
        ),
      )
      .returning();
    if (claimed.length === 0) throw conflict(`${mate.first_name} has already been nudged today.`);

    await tellAndMail(promotion, [mate], {
      key: `${keys.member(team, user.id)}:nudge`,
      title: `A nudge from ${fullName(user)}`,
      message: `${team.name} has a painting on the easel this week. One small activity adds to it.`,
      link: TEAM_PATHS.myTeam,
    });
    announceTeam(
      id,
      roster.map((member) => member.id),
    );
  });
}
