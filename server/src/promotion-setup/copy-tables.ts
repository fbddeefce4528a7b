import { and, eq, isNotNull, isNull } from 'drizzle-orm';
import type { AnyPgColumn, PgTable } from 'drizzle-orm/pg-core';
import { activities } from '../activities/tables';
import { frames, libraryPictures } from '../art-supplies/tables';
import { badges } from '../badges/tables';
import { moveBehaviors } from '../behaviors/schedule';
import { behaviors, pointThresholds } from '../behaviors/tables';
import { addDays, type Day, daysBetween } from '../calendar/days';
import { competitions } from '../competitions/tables';
import { customContent } from '../content/tables';
import { promptName } from '../evaluations/definitions';
import { customPrompts, evaluationDefinitions } from '../evaluations/tables';
import { levels } from '../levels/tables';
import { now } from '../platform/clock';
import { db } from '../platform/database/database';
import { profileImages } from '../profiles/tables';
import type { PromotionRecord } from '../promotions/queries';
import { locations } from '../promotions/tables';
import { surveyItems, surveys } from '../surveys/tables';

type SetUpTable = PgTable & Record<'id' | 'promotion_id', AnyPgColumn>;

/** The id of each row's copy, by the id of the row. */
type NewIds = Map<number, number>;

interface Copying {
  from: PromotionRecord;
  to: PromotionRecord;
}

/** Keeps an insert well below PostgreSQL's 65,535 values. */
const BATCH_ROWS = 1000;

/** Their rows name no other row of the promotion. An `origin_id` names an ancestor's, which stays. */
const PLAIN_TABLES: SetUpTable[] = [
  activities,
  badges,
  customContent,
  frames,
  levels,
  libraryPictures,
  profileImages,
  surveyItems,
  surveys,
];

/** An id that is not in the map is an inherited row's, which both promotions share. */
const mapped = (ids: NewIds, id: number | null): number | null => id && (ids.get(id) ?? id);

const moved = ({ from, to }: Copying, day: Day): Day =>
  addDays(day, daysBetween(from.starts_on, to.starts_on));

async function insertCopies(
  table: SetUpTable,
  { to }: Copying,
  rows: readonly Record<string, unknown>[],
): Promise<NewIds> {
  const ids: NewIds = new Map();
  for (let start = 0; start < rows.length; start += BATCH_ROWS) {
    const batch = rows.slice(start, start + BATCH_ROWS);
    const copies = await db()
      .insert(table)
      .values(batch.map(({ id: _id, ...row }) => ({ ...row, promotion_id: to.id })))
      .returning({ id: table.id });
    for (const [index, copy] of copies.entries())
      ids.set(Number(batch[index]?.id), Number(copy.id));
  }
  return ids;
}

async function copyPlainly(table: SetUpTable, copying: Copying): Promise<NewIds> {
  const own = eq(table.promotion_id, copying.from.id);
  return insertCopies(table, copying, await db().select().from(table).where(own).orderBy(table.id));
}

/** A level at a time, so that each location's parent already has its copy. */
async function copyLocations(copying: Copying): Promise<void> {
  const own = eq(locations.promotion_id, copying.from.id);
  const all = await db().select().from(locations).where(own).orderBy(locations.id);
  let level = all.filter((row) => row.parent_location_id === null);
  while (level.length > 0) {
    const ids = await insertCopies(locations, copying, level);
    level = all
      .filter((row) => ids.has(row.parent_location_id ?? 0))
      .map((row) => ({ ...row, parent_location_id: mapped(ids, row.parent_location_id) }));
  }
}

async function copyEvaluations(copying: Copying): Promise<void> {
  const promptIds = await copyPlainly(customPrompts, copying);
  const names = new Map([...promptIds].map(([id, copy]) => [promptName(id), promptName(copy)]));
  const definitions = await db()
    .select()
    .from(evaluationDefinitions)
    .where(eq(evaluationDefinitions.promotion_id, copying.from.id))
    .orderBy(evaluationDefinitions.id);
  const copies = definitions.map((row) => ({
    ...row,
    start_date: row.start_date && moved(copying, row.start_date),
    end_date: row.end_date && moved(copying, row.end_date),
    visible_questions: row.visible_questions.map((name) => names.get(name) ?? name),
  }));
  await insertCopies(evaluationDefinitions, copying, copies);
}

/** Returns the new ids of all behaviours, defaults and dated ones alike. */
async function copyCompetitions(copying: Copying): Promise<NewIds> {
  const own = eq(behaviors.promotion_id, copying.from.id);
  const defaults = await db()
    .select()
    .from(behaviors)
    .where(and(own, isNull(behaviors.competition_id)))
    .orderBy(behaviors.id);
  const dated = await db()
    .select()
    .from(behaviors)
    .where(and(own, isNotNull(behaviors.competition_id)))
    .orderBy(behaviors.id);
  const originals = await db()
    .select()
    .from(competitions)
    .where(eq(competitions.promotion_id, copying.from.id))
    .orderBy(competitions.id);
  const rescheduled = originals.map((row) => ({
    ...row,
    created_at: now(),
    enrollment_starts_on: moved(copying, row.enrollment_starts_on),
    enrollment_ends_on: moved(copying, row.enrollment_ends_on),
    competition_starts_on: moved(copying, row.competition_starts_on),
    competition_ends_on: moved(copying, row.competition_ends_on),
  }));

  const competitionIds = await insertCopies(competitions, copying, rescheduled);
  const defaultIds = await insertCopies(behaviors, copying, defaults);
  const datedCopies = dated.map((row) => ({
    ...row,
    competition_id: mapped(competitionIds, row.competition_id),
    default_id: mapped(defaultIds, row.default_id),
  }));
  const datedIds = await insertCopies(behaviors, copying, datedCopies);
  for (const [index, original] of originals.entries()) {
    const id = competitionIds.get(original.id);
    if (id) await moveBehaviors(original, { ...original, ...rescheduled[index], id });
  }
  return new Map([...defaultIds, ...datedIds]);
}

async function copyThresholds(copying: Copying, behaviorIds: NewIds): Promise<void> {
  const own = eq(pointThresholds.promotion_id, copying.from.id);
  const rows = await db().select().from(pointThresholds).where(own).orderBy(pointThresholds.id);
  const copies = rows.map((row) => ({
    ...row,
    pointable_id: mapped(behaviorIds, row.pointable_id),
  }));
  await insertCopies(pointThresholds, copying, copies);
}

/** Copies a promotion's own set-up rows. Dated ones move with the first day. */
export async function copyTables(copying: Copying): Promise<void> {
  for (const table of PLAIN_TABLES) await copyPlainly(table, copying);
  await copyLocations(copying);
  await copyEvaluations(copying);
  await copyThresholds(copying, await copyCompetitions(copying));
}
