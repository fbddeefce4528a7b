import { TEAM_STATUS } from '@brushwork/contracts/teams';
import { and, eq } from 'drizzle-orm';
import type { StyleRecord } from '../art-supplies/style-tables';
import { picturesOf, teamStylesOf } from '../art-supplies/supplies';
import type { PictureRecord } from '../art-supplies/tables';
import { addDays } from '../calendar/days';
import { competitionWeek } from '../competitions/phases';
import { competitionsOf } from '../competitions/queries';
import { requestPainting } from '../paintings/paintings';
import { db, transaction } from '../platform/database/database';
import { promotionToday } from '../promotions/clock';
import type { PromotionRecord } from '../promotions/queries';
import type { Contest } from '../teams/locks';
import { teams } from '../teams/tables';
import { FIRST_SEED } from '../works/canvas';
import { teamWorks, weeklyCanvases } from './tables';

/** Neighbours in the library are alike, so each week moves several pictures on. */
const STRIDE = 7;

function paintPicture(
  picture: PictureRecord,
  { renderer, settings }: Pick<StyleRecord, 'renderer' | 'settings'>,
): Promise<string> {
  const source_file_id = picture.file_id;
  return requestPainting({
    source_file_id,
    aspect: 'square',
    renderer,
    settings,
    seed: FIRST_SEED,
  });
}

/** Gives one team a picture of its own for a week. */
export async function setPicture(
  { team_id, week }: { team_id: number; week: number },
  picture: PictureRecord,
  style: StyleRecord,
): Promise<void> {
  await db()
    .update(teamWorks)
    .set({ works_image_id: picture.id, painting_id: await paintPicture(picture, style) })
    .where(and(eq(teamWorks.team_id, team_id), eq(teamWorks.week, week)));
}

async function addCanvas({ promotion, competition }: Contest, week: number): Promise<void> {
  const pictures = await picturesOf(promotion);
  const styles = await teamStylesOf(promotion.id);
  const stride = pictures.length % STRIDE === 0 ? 1 : STRIDE;
  const picture = pictures[((week - 1) * stride) % pictures.length];
  const style = styles[(week - 1) % styles.length];
  if (!picture || !style) return;
  await transaction(async () => {
    await db()
      .insert(weeklyCanvases)
      .values({
        competition_id: competition.id,
        week,
        works_image_id: picture.id,
        style_id: style.id,
        painting_id: await paintPicture(picture, style),
      })
      .onConflictDoNothing();
  });
}

/**
 * Picks a picture and a style for each week up to tomorrow's, so that a new week's is ready at
 * midnight. All teams share them, so each is painted once, and none until a team is official.
 */
export async function prepareCanvases(contest: Contest): Promise<void> {
  const { promotion, competition } = contest;
  const due = Math.max(1, competitionWeek(competition, addDays(promotionToday(promotion), 1)));
  const ready = await db()
    .select({ week: weeklyCanvases.week })
    .from(weeklyCanvases)
    .where(eq(weeklyCanvases.competition_id, competition.id));
  const missing = Array.from({ length: due }, (_, index) => index + 1).filter(
    (week) => !ready.some((canvas) => canvas.week === week),
  );
  if (missing.length === 0) return;
  const official = and(
    eq(teams.competition_id, competition.id),
    eq(teams.status, TEAM_STATUS.official),
  );
  if ((await db().$count(teams, official)) === 0) return;
  for (const week of missing) await addCanvas(contest, week);
}

export async function sweepCanvases(promotion: PromotionRecord): Promise<void> {
  for (const competition of await competitionsOf(promotion.id)) {
    await prepareCanvases({ promotion, competition });
  }
}
