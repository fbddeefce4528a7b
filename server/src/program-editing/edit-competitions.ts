import type { EditableCompetition } from '@brushwork/contracts/api/competition-editing';
import { COMPETITION_LIMITS } from '@brushwork/contracts/program';
import { and, eq, type SQL } from 'drizzle-orm';
import { noteForAudit } from '../audit/record';
import { spellDay } from '../calendar/days';
import {
  type CompetitionSettings,
  changeCompetition,
  createCompetition,
  deleteCompetition,
} from '../competitions/manage';
import { presentCompetition } from '../competitions/phases';
import { type CompetitionRecord, competitions } from '../competitions/tables';
import { beginEdit, lockForEditing, withRevision } from '../editing/revisions';
import { twinAmong } from '../editing/twins';
import { db } from '../platform/database/database';
import { conflict, notFound } from '../platform/errors';
import { onPromotionClock, todayIn } from '../promotions/clock';
import { promotionById } from '../promotions/queries';
import { isLive } from '../teams/locks';
import { teams } from '../teams/tables';

/** Behaviours take it too, as their dates must fit their competition's. */
export const competitionsLock = (promotionId: number): string => `competitions:${promotionId}`;

function note({ competition_starts_on }: Pick<CompetitionRecord, 'competition_starts_on'>): void {
  noteForAudit({ about: `Competition from ${spellDay(competition_starts_on)}` });
}

export async function competitionsForEditing(
  promotionId: number,
  which?: SQL,
): Promise<EditableCompetition[]> {
  const promotion = await promotionById(promotionId);
  const today = todayIn(promotion);
  const records = await db()
    .select()
    .from(competitions)
    .where(and(eq(competitions.promotion_id, promotionId), which))
    .orderBy(competitions.competition_starts_on);
  const listed: EditableCompetition[] = [];
  for (const record of records) {
    listed.push({
      ...presentCompetition(record, today),
      revision: withRevision(record).revision,
      teams_count: await db().$count(teams, and(eq(teams.competition_id, record.id), isLive())),
    });
  }
  return listed;
}

export async function competitionForEditing(
  promotionId: number,
  id: number,
): Promise<EditableCompetition> {
  const [competition] = await competitionsForEditing(promotionId, eq(competitions.id, id));
  if (!competition) throw notFound('Competition');
  return competition;
}

export async function addCompetition(
  promotionId: number,
  settings: CompetitionSettings,
): Promise<EditableCompetition> {
  const promotion = await promotionById(promotionId);
  if (promotion.is_default) {
    throw conflict("Competitions aren't inherited. Add one to the promotion that will run it.");
  }
  await lockForEditing(competitionsLock(promotionId));
  note(settings);
  const others = await competitionsForEditing(promotionId);
  const twin = twinAmong(others, settings);
  if (twin) return twin;
  if (others.length >= COMPETITION_LIMITS.perPromotion) {
    throw conflict(`A promotion can have up to ${COMPETITION_LIMITS.perPromotion} competitions.`);
  }
  return competitionForEditing(promotionId, (await createCompetition(promotion, settings)).id);
}

export async function saveCompetition(
  promotionId: number,
  id: number,
  { revision, ...changes }: Partial<CompetitionSettings> & { revision?: string },
): Promise<EditableCompetition> {
  const promotion = await promotionById(promotionId);
  const load = (): Promise<EditableCompetition> => competitionForEditing(promotionId, id);
  await beginEdit(competitionsLock(promotionId), revision, load);
  note(await onPromotionClock(promotion, () => changeCompetition(promotion, id, changes)));
  return load();
}

export async function removeCompetition(promotionId: number, id: number): Promise<void> {
  await lockForEditing(competitionsLock(promotionId));
  note(await competitionForEditing(promotionId, id));
  await deleteCompetition(await promotionById(promotionId), id);
}
