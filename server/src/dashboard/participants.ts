import type { Participant, ParticipantFilter } from '@brushwork/contracts/api/dashboard';
import { PATH_SEPARATOR } from '@brushwork/contracts/locations';
import { and, eq, gt, type SQL, sql } from 'drizzle-orm';
import { dayIn } from '../calendar/zones';
import { currentCompetition } from '../competitions/queries';
import type { PageWindow } from '../http/paging';
import type { Download } from '../http/route';
import { locationTree, pathTo } from '../locations/tree';
import { now } from '../platform/clock';
import { db } from '../platform/database/database';
import { isLocked } from '../sessions/lockouts';
import { type Cell, csvDownload } from '../spreadsheets/write-csv';
import { teams } from '../teams/tables';
import { fullName } from '../users/present';
import { users } from '../users/tables';
import { BY_NAME, lastLoggedOn, matchesNameOrAddress, teamIdIn, totalPoints } from './people';
import { isInScope, isLocatedIn, type Scope } from './scope';

const EXPORT_BATCH = 10_000;

function isListed(scope: Scope, { show, search }: ParticipantFilter): SQL | undefined {
  const { promotion } = scope;
  const isShown = {
    all: isInScope(scope),
    reached_goal: and(isInScope(scope), sql`${totalPoints} >= ${promotion.default_goal}`),
    locked: and(isInScope(scope), gt(users.locked_until, now())),
    waiting: and(
      eq(users.promotion_id, promotion.id),
      users.awaits_verification,
      isLocatedIn(scope, users.location_id),
    ),
  };
  return and(isShown[show], matchesNameOrAddress(search));
}

export function countParticipants(scope: Scope, filter: ParticipantFilter): Promise<number> {
  return db().$count(users, isListed(scope, filter));
}

export async function listParticipants(
  scope: Scope,
  filter: ParticipantFilter,
  { limit, offset }: PageWindow,
): Promise<Participant[]> {
  const { promotion } = scope;
  const tree = await locationTree(promotion.id);
  const teamId = teamIdIn((await currentCompetition(promotion))?.id);
  const rows = await db()
    .select({
      user: users,
      total_points: totalPoints,
      last_logged_on: sql<string | null>`${lastLoggedOn}::text`,
      team_name: sql<string | null>`(select t.name from ${teams} t where t.id = ${teamId})`,
    })
    .from(users)
    .where(isListed(scope, filter))
    .orderBy(...BY_NAME)
    .limit(limit)
    .offset(offset);

  return rows.map(({ user, ...progress }) => ({
    ...progress,
    id: user.id,
    full_name: fullName(user),
    email: user.email,
    role: user.role,
    location:
      pathTo(tree, user.location_id)
        .map(({ name }) => name)
        .join(PATH_SEPARATOR) || null,
    registered_at: user.created_at.toISOString(),
    has_reached_goal: progress.total_points >= promotion.default_goal,
    is_locked: isLocked(user),
    is_email_verified: user.email_verified_at !== null,
  }));
}

export function exportParticipants(scope: Scope, filter: ParticipantFilter): Download {
  const { point_label_plural, subdomain, time_zone } = scope.promotion;
  const columns: [string, (person: Participant) => Cell][] = [
    ['Name', (person) => person.full_name],
    ['Email', (person) => person.email],
    ['Location', (person) => person.location],
    ['Team', (person) => person.team_name],
    [point_label_plural, (person) => person.total_points],
    ['Reached Goal', (person) => person.has_reached_goal],
    ['Last Logged On', (person) => person.last_logged_on],
    ['Registered On', (person) => dayIn(time_zone, new Date(person.registered_at))],
  ];
  async function* batches(): AsyncGenerator<Cell[][]> {
    for (let offset = 0; ; offset += EXPORT_BATCH) {
      const people = await listParticipants(scope, filter, { limit: EXPORT_BATCH, offset });
      yield people.map((person) => columns.map(([, cell]) => cell(person)));
      if (people.length < EXPORT_BATCH) return;
    }
  }
  const subject = filter.show === 'reached_goal' ? 'prize-list' : 'participants';
  const headings = columns.map(([heading]) => heading);
  return csvDownload(`${subdomain}-${subject}.csv`, headings, batches());
}
