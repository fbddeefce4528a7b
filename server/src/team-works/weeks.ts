import type { TeamWeek, WeeklyWinner } from '@brushwork/contracts/api/team-works';
import { and, count, desc, eq, isNotNull } from 'drizzle-orm';
import { picturesOf } from '../art-supplies/supplies';
import { competitionWeek, isFrozen, weekDates, weeksIn } from '../competitions/phases';
import type { PageWindow } from '../http/paging';
import { teamConversationId } from '../messages/team-conversation';
import { db, onlyRow } from '../platform/database/database';
import { conflict, invalid } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import { promotionToday } from '../promotions/clock';
import { announceTeam } from '../teams/announce';
import { type Contest, lockTeam, requireLeader, withTeam } from '../teams/locks';
import { presentTeams } from '../teams/read-teams';
import { rosterOf } from '../teams/roster';
import { teamMembers, teams } from '../teams/tables';
import type { Member } from '../users/member';
import { personColumns, presentPerson } from '../users/present';
import { users } from '../users/tables';
import { setPicture } from './canvases';
import { findTeamWork, findTeamWorks, isOfficial, presentTeamWork } from './read-works';
import { teamWorks } from './tables';

const PICTURE_CHANGES: RateLimit = {
  name: 'team-picture',
  max: 20,
  windowMinutes: 60,
  message: 'You have changed the picture a lot.',
};

/** The week asked for, or else this one. Before play starts, that is the first. */
export function chosenWeek({ promotion, competition }: Contest, week: number | undefined): number {
  const weeks = weeksIn(competition);
  if (week && week > weeks) throw invalid(`Week Number must be ${weeks} or less`, 'wk');
  return week ?? Math.max(1, competitionWeek(competition, promotionToday(promotion)));
}

export async function readWeek(contest: Contest, teamId: number, week: number): Promise<TeamWeek> {
  const { promotion, competition } = contest;
  const rows = await db()
    .select({ member: teamMembers, user: personColumns })
    .from(teamMembers)
    .innerJoin(users, eq(users.id, teamMembers.user_id))
    .where(eq(teamMembers.team_id, teamId))
    .orderBy(desc(teamMembers.is_leader), users.first_name, users.last_name, users.id);
  const found = await findTeamWork(teamId, week);
  const max_contribution = Math.ceil(competition.works_value / rows.length);

  return {
    week,
    ...weekDates(competition, week),
    work: found ? await presentTeamWork(contest, found) : null,
    conversation_id: (await teamConversationId(teamId)) ?? null,
    team_members: rows.map(({ member, user }) => {
      const week_points = member.weekly_points[week - 1] ?? 0;
      return {
        ...member,
        user: presentPerson(user),
        week_points,
        contributed: Math.min(Math.max(0, week_points), max_contribution),
        max_contribution,
        nudged_today: member.nudged_on === promotionToday(promotion),
      };
    }),
  };
}

export async function winnersOf(
  contest: Contest,
  week: number,
  window: PageWindow,
): Promise<{ rows: WeeklyWinner[]; total: number }> {
  const hasWon = and(
    eq(teams.competition_id, contest.competition.id),
    eq(teamWorks.week, week),
    isNotNull(teamWorks.completed_at),
  );
  const found = await findTeamWorks(hasWon, window);
  const { total } = onlyRow(
    await db()
      .select({ total: count() })
      .from(teamWorks)
      .innerJoin(teams, eq(teams.id, teamWorks.team_id))
      .where(and(isOfficial(), hasWon)),
  );
  const winners = await presentTeams(
    contest.promotion,
    found.map(({ team }) => team),
  );
  const rows: WeeklyWinner[] = [];
  for (const [index, details] of found.entries()) {
    const team = winners[index];
    if (team) rows.push({ team, work: await presentTeamWork(contest, details) });
  }
  return { rows, total };
}

/** The week's style and the team's progress stay. Choosing a picture that failed tries it again. */
export function changePicture(
  { user, promotion }: Member,
  { teamId, week, pictureId }: { teamId: number; week: number; pictureId: number },
): Promise<void> {
  return withTeam(promotion, teamId, async ({ competition, team }) => {
    await requireLeader(team, user.id);
    const picture = (await picturesOf(promotion)).find(({ id }) => id === pictureId);
    if (!picture) throw invalid('That picture is not in the library.', 'works_image_id');
    await lockTeam(teamId);
    const found = await findTeamWork(teamId, week);
    if (!found?.style) throw conflict('Your team has no painting for that week yet.');
    const isSettled = found.work.completed_at || isFrozen(competition, promotionToday(promotion));
    if (isSettled && found.painting?.status !== 'failed') {
      throw conflict("That week's picture can no longer be changed.");
    }

    await spend(PICTURE_CHANGES, user.id);
    await setPicture(found.work, picture, found.style);
    announceTeam(
      teamId,
      (await rosterOf(teamId)).map(({ id }) => id),
    );
  });
}
