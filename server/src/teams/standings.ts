import type { TeamLeaderboard, TeamStanding } from '@brushwork/contracts/api/competitions';
import { TEAM_STATUS } from '@brushwork/contracts/teams';
import { matcherFor } from '@brushwork/contracts/text-search';
import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { imageOf } from '../files/addresses';
import { pageOf } from '../http/paging';
import { type BoardCall, chosenLocation } from '../leaderboards/board-call';
import { ranked } from '../leaderboards/rank';
import { idsWithin, locationTree } from '../locations/tree';
import { db } from '../platform/database/database';
import { users } from '../users/tables';
import { teamIn } from './membership';
import { teamMembers, teams } from './tables';

function isLedFrom(locationIds: number[]): SQL {
  const led = db()
    .select({ id: teamMembers.team_id })
    .from(teamMembers)
    .innerJoin(users, eq(users.id, teamMembers.user_id))
    .where(and(eq(teamMembers.is_leader, true), inArray(users.location_id, locationIds)));
  return inArray(teams.id, led);
}

/** The official teams, best first. */
export async function standingsIn(competitionId: number, among?: SQL): Promise<TeamStanding[]> {
  const { id, name, member_count, image_file_id } = teams;
  const rows = await db()
    .select({ id, name, member_count, image_file_id, score: teams.avg_points })
    .from(teams)
    .where(
      and(eq(teams.competition_id, competitionId), eq(teams.status, TEAM_STATUS.official), among),
    );
  const photos = new Map(rows.map((row) => [row.id, row.image_file_id]));
  return ranked(rows).map((row) => ({ ...row, image: imageOf(photos.get(row.id) ?? null) }));
}

export async function teamBoard(call: BoardCall, competitionId: number): Promise<TeamLeaderboard> {
  const location = await chosenLocation(call);
  const within = location && idsWithin(await locationTree(call.promotion.id), location.id);
  const rows = await standingsIn(competitionId, within ? isLedFrom(within) : undefined);
  const own = await teamIn(competitionId, call.user.id);
  const matches = matcherFor(call.query.search);
  const { data, meta } = pageOf(
    call,
    rows.filter(({ name }) => matches([name])),
  );
  return { data, meta: { ...meta, own_row: rows.find(({ id }) => id === own?.id) ?? null } };
}
