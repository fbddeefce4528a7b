import type { TeamWork } from '@brushwork/contracts/api/team-works';
import type { WorkFile } from '@brushwork/contracts/api/works';
import { SEGMENTS_PER_WORK } from '@brushwork/contracts/painting';
import { TEAM_STATUS } from '@brushwork/contracts/teams';
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { type StyleRecord, workStyles } from '../art-supplies/style-tables';
import { framesOf } from '../art-supplies/supplies';
import { libraryPictures } from '../art-supplies/tables';
import { imageOf } from '../files/addresses';
import type { PageWindow } from '../http/paging';
import { type PaintingRecord, paintings } from '../paintings/tables';
import { db } from '../platform/database/database';
import type { Contest } from '../teams/locks';
import { type TeamRecord, teams } from '../teams/tables';
import { segmentsEarned } from '../works/rules';
import { teamWorks, weeklyCanvases } from './tables';

export interface TeamWorkDetails {
  work: typeof teamWorks.$inferSelect;
  team: TeamRecord;
  painting: PaintingRecord | null;
  picture: { id: number; name: string } | null;
  style: StyleRecord | null;
}

export const isOfficial = (): SQL => eq(teams.status, TEAM_STATUS.official);

/** Official teams' works, first finished first, on the leader's picture or else the week's. */
export function findTeamWorks(
  condition: SQL | undefined,
  window?: PageWindow,
): Promise<TeamWorkDetails[]> {
  const canvas = weeklyCanvases;
  const found = db()
    .select({
      work: teamWorks,
      team: teams,
      painting: paintings,
      picture: { id: libraryPictures.id, name: libraryPictures.name },
      style: workStyles,
    })
    .from(teamWorks)
    .innerJoin(teams, eq(teams.id, teamWorks.team_id))
    .leftJoin(
      canvas,
      and(eq(canvas.competition_id, teams.competition_id), eq(canvas.week, teamWorks.week)),
    )
    .leftJoin(
      paintings,
      eq(paintings.id, sql`coalesce(${teamWorks.painting_id}, ${canvas.painting_id})`),
    )
    .leftJoin(
      libraryPictures,
      eq(libraryPictures.id, sql`coalesce(${teamWorks.works_image_id}, ${canvas.works_image_id})`),
    )
    .leftJoin(workStyles, eq(workStyles.id, canvas.style_id))
    .where(and(isOfficial(), condition))
    .orderBy(teamWorks.completed_at, teams.id);
  return window ? found.limit(window.limit).offset(window.offset) : found;
}

export async function findTeamWork(
  teamId: number,
  week: number,
): Promise<TeamWorkDetails | undefined> {
  // A week from a path can be any whole number.
  const [found] = await findTeamWorks(
    and(eq(teams.id, teamId), sql`${teamWorks.week} = ${week}::numeric`),
  );
  return found;
}

export async function presentTeamWork(
  { promotion, competition }: Contest,
  { work, painting, picture, style }: TeamWorkDetails,
): Promise<TeamWork> {
  const { team_id, week } = work;
  const frames = (await framesOf(promotion.id)).filter(
    ({ category }) => (category ?? 'square') === 'square',
  );
  // The painting's id changes with its content, so browsers can keep each address for good.
  const urlOf = (file: WorkFile): string =>
    `/api/teams/${team_id}/works/${week}/files/${file}?v=${painting?.id}`;
  const isReady = painting?.status === 'ready';
  const painted = (file: WorkFile): { url: string } | null =>
    isReady ? { url: urlOf(file) } : null;
  const completed = work.completed_at !== null;
  const cost = competition.works_value;

  return {
    team_id,
    week,
    status: painting?.status ?? 'empty',
    works_image_id: picture?.id ?? null,
    picture_name: picture?.name ?? null,
    style_name: style?.name ?? null,
    frame_image: imageOf(frames[(team_id + week) % frames.length]?.file_id ?? null),
    outline: painted('outline'),
    final_image: painted('display'),
    thumbnail: painted('thumbnail'),
    segments_url: isReady ? urlOf('segments') : null,
    final_download_url: completed && isReady ? urlOf('final') : null,
    points: completed ? cost : work.points,
    segments_available: completed
      ? SEGMENTS_PER_WORK
      : segmentsEarned({ sequence: 1, total: work.points, cost }),
    completed,
  };
}
