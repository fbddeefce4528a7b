import { isDeepStrictEqual } from 'node:util';
import type { EditableStyle, StyleValues } from '@brushwork/contracts/api/style-editing';
import { ART_LIMITS } from '@brushwork/contracts/art-editing';
import { eq, sql } from 'drizzle-orm';
import {
  collectionStyles,
  type StyleRecord,
  styleCollections,
  workStyles,
} from '../art-supplies/style-tables';
import { noteForAudit } from '../audit/record';
import { beginEdit, lockForEditing, withRevision } from '../editing/revisions';
import { twinAmong } from '../editing/twins';
import { imageOf } from '../files/addresses';
import { clearCaches } from '../platform/cache';
import { db, onlyRow } from '../platform/database/database';
import { folded, hasEveryWord } from '../platform/database/text-search';
import { conflict, notFound } from '../platform/errors';
import { weeklyCanvases } from '../team-works/tables';
import { works } from '../works/tables';
import { fillMissingSamples, paintPreview } from './previews';

/** Styles and collections point at each other, so all their edits take turns. */
export const STYLE_LOCK = 'styles';

function present({ sample_file_id, ...style }: StyleRecord): EditableStyle {
  return { ...withRevision(style), sample: imageOf(sample_file_id) };
}

export async function listStyles(search = ''): Promise<EditableStyle[]> {
  const name = folded(sql`${workStyles.name}`);
  const rows = await db().select().from(workStyles).where(hasEveryWord(name, search)).orderBy(name);
  return rows.map(present);
}

export async function readStyle(id: number): Promise<EditableStyle> {
  const [style] = await db().select().from(workStyles).where(eq(workStyles.id, id));
  if (!style) throw notFound('Work style');
  noteForAudit({ about: style.name });
  return present(style);
}

async function orderSample(values: StyleValues): Promise<void> {
  await paintPreview(values);
  await fillMissingSamples();
}

export async function addStyle(values: StyleValues): Promise<EditableStyle> {
  await lockForEditing(STYLE_LOCK);
  const styles = await listStyles();
  const twin = twinAmong(styles, values);
  if (twin) return twin;
  if (styles.length >= ART_LIMITS.styles) {
    throw conflict(`A site can have ${ART_LIMITS.styles} styles at most.`);
  }
  const { id } = onlyRow(await db().insert(workStyles).values(values).returning());
  await orderSample(values);
  return readStyle(id);
}

/** Works that were painted in it stay as they are. */
export async function changeStyle(
  id: number,
  { revision, ...values }: StyleValues & { revision?: string },
): Promise<EditableStyle> {
  const { renderer, settings } = await beginEdit(STYLE_LOCK, revision, () => readStyle(id));
  const looksSame = renderer === values.renderer && isDeepStrictEqual(settings, values.settings);
  await db()
    .update(workStyles)
    .set(looksSame ? values : { ...values, sample_file_id: null })
    .where(eq(workStyles.id, id));
  if (!looksSame) await orderSample(values);
  clearCaches();
  return readStyle(id);
}

export async function deleteStyle(id: number): Promise<void> {
  await lockForEditing(STYLE_LOCK);
  const { name } = await readStyle(id);
  const [holder] = await db()
    .select({ name: styleCollections.name })
    .from(collectionStyles)
    .innerJoin(styleCollections, eq(styleCollections.id, collectionStyles.collection_id))
    .where(eq(collectionStyles.style_id, id));
  if (holder) throw conflict(`Take ${name} out of the collection “${holder.name}” first.`);
  const painted =
    (await db().$count(works, eq(works.style_id, id))) +
    (await db().$count(weeklyCanvases, eq(weeklyCanvases.style_id, id)));
  if (painted > 0) throw conflict(`Works have been painted in ${name}, so it has to stay.`);
  await db().delete(workStyles).where(eq(workStyles.id, id));
}
