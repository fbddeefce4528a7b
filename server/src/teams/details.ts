import type { TeamDetails } from '@brushwork/contracts/api/teams';
import { and, eq, ne, notExists, sql } from 'drizzle-orm';
import { lockCompetition, requireCompetition } from '../competitions/queries';
import { ownUpload } from '../files/files';
import { files } from '../files/tables';
import { db, onlyRow, transaction } from '../platform/database/database';
import { conflict, invalid } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import type { Member } from '../users/member';
import { users } from '../users/tables';
import { announceStanding } from './announce';
import { type HeldTeam, isLive, requireEnrollment, requireLeader, withTeam } from './locks';
import { teamIn } from './membership';
import { addMember, rosterChanged, rosterOf } from './roster';
import { teams } from './tables';

export const ALREADY_ON_TEAM = 'You are already on a team.';

const NEW_TEAMS: RateLimit = {
  name: 'new-team',
  max: 20,
  windowMinutes: 24 * 60,
  message: 'You have started a lot of teams.',
};

export async function requireFreeName(
  competitionId: number,
  name: string,
  ownId = 0,
): Promise<void> {
  const namesake = and(
    eq(teams.competition_id, competitionId),
    sql`lower(${teams.name}) = lower(${name})`,
    ne(teams.id, ownId),
    isLive(),
  );
  if ((await db().$count(teams, namesake)) > 0) {
    throw invalid('That team name has already been taken.', 'name');
  }
}

async function sharePhoto(uploaderId: number, fileId: string): Promise<void> {
  await ownUpload(uploaderId, fileId, 'file_id');
  await db().update(files).set({ audience: 'promotion' }).where(eq(files.id, fileId));
}

/** Leaves the file to its uploader, unless a team or a profile still shows it. */
async function hidePhoto(fileId: string): Promise<void> {
  const isUnused = and(
    notExists(db().select().from(users).where(eq(users.image_file_id, fileId))),
    notExists(db().select().from(teams).where(eq(teams.image_file_id, fileId))),
  );
  await db()
    .update(files)
    .set({ audience: 'owner' })
    .where(and(eq(files.id, fileId), isUnused));
}

/** Returns the team's id. Asking again for the team that one already leads makes no second one. */
export function createTeam({ user, promotion }: Member, details: TeamDetails): Promise<number> {
  return transaction(async () => {
    const competition = await lockCompetition((await requireCompetition(promotion)).id);
    const own = await teamIn(competition.id, user.id);
    if (own?.is_leader && own.name === details.name) return own.id;
    requireEnrollment({ promotion, competition });
    if (own) throw conflict(ALREADY_ON_TEAM);
    await requireFreeName(competition.id, details.name);
    await spend(NEW_TEAMS, user.id);

    const { file_id, ...values } = details;
    if (file_id) await sharePhoto(user.id, file_id);
    const team = onlyRow(
      await db()
        .insert(teams)
        .values({ ...values, competition_id: competition.id, image_file_id: file_id })
        .returning(),
    );
    await addMember({ promotion, competition, team }, user);
    return team.id;
  });
}

/** Saves whichever details are given. A new photo must be the editor's own upload. */
export async function saveDetails(
  held: HeldTeam,
  editorId: number,
  { file_id, ...changes }: Partial<TeamDetails>,
): Promise<void> {
  const { id, competition_id, image_file_id: oldPhoto } = held.team;
  const photo = file_id === undefined ? oldPhoto : file_id;
  if (changes.name) await requireFreeName(competition_id, changes.name, id);
  if (photo && photo !== oldPhoto) await sharePhoto(editorId, photo);
  const team = onlyRow(
    await db()
      .update(teams)
      .set({ ...changes, image_file_id: photo })
      .where(eq(teams.id, id))
      .returning(),
  );
  if (oldPhoto && oldPhoto !== photo) await hidePhoto(oldPhoto);

  const userIds = (await rosterOf(id)).map((member) => member.id);
  announceStanding(id, userIds);
  await rosterChanged.emit({ ...held, team, userIds });
}

export function editTeam(
  { user, promotion }: Member,
  id: number,
  changes: Partial<TeamDetails>,
): Promise<void> {
  return withTeam(promotion, id, async (held) => {
    await requireLeader(held.team, user.id);
    await saveDetails(held, user.id, changes);
  });
}
