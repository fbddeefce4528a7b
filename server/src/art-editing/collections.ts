import type { Collection, CollectionValues } from '@brushwork/contracts/api/style-editing';
import { ART_LIMITS } from '@brushwork/contracts/art-editing';
import { eq, inArray, or, type SQL, sql } from 'drizzle-orm';
import { collectionStyles, styleCollections, workStyles } from '../art-supplies/style-tables';
import { noteForAudit } from '../audit/record';
import { beginEdit, lockForEditing, withRevision } from '../editing/revisions';
import { clearCaches } from '../platform/cache';
import { db, onlyRow } from '../platform/database/database';
import { folded, hasEveryWord } from '../platform/database/text-search';
import { conflict, invalid, notFound } from '../platform/errors';
import { promotions } from '../promotions/tables';
import { STYLE_LOCK } from './styles';

const foldedName = folded(sql`${styleCollections.name}`);

async function collectionsWhere(which?: SQL): Promise<Collection[]> {
  const rows = await db().select().from(styleCollections).where(which).orderBy(foldedName);
  const members = await db()
    .select({ member: collectionStyles, name: workStyles.name })
    .from(collectionStyles)
    .innerJoin(workStyles, eq(workStyles.id, collectionStyles.style_id))
    .orderBy(collectionStyles.week);
  return rows.map((collection) => {
    const styles = members
      .filter(({ member }) => member.collection_id === collection.id)
      .map(({ member, name }) => ({ id: member.style_id, week: member.week, name }));
    return withRevision({ ...collection, styles, style_count: styles.length });
  });
}

export function listCollections(search = ''): Promise<Collection[]> {
  return collectionsWhere(hasEveryWord(foldedName, search));
}

export async function readCollection(id: number): Promise<Collection> {
  const [collection] = await collectionsWhere(eq(styleCollections.id, id));
  if (!collection) throw notFound('Style collection');
  noteForAudit({ about: collection.name });
  return collection;
}

const idsOf = ({ styles }: CollectionValues): number[] => styles.map(({ id }) => id);

async function setStyles(collection_id: number, ids: number[]): Promise<Collection> {
  if ((await db().$count(workStyles, inArray(workStyles.id, ids))) !== ids.length) {
    throw invalid('Choose each style once, from those that exist.', 'styles');
  }
  await db().delete(collectionStyles).where(eq(collectionStyles.collection_id, collection_id));
  await db()
    .insert(collectionStyles)
    .values(ids.map((style_id, index) => ({ collection_id, style_id, week: index + 1 })));
  clearCaches();
  return readCollection(collection_id);
}

export async function addCollection(values: CollectionValues): Promise<Collection> {
  await lockForEditing(STYLE_LOCK);
  const all = await collectionsWhere();
  const twin = all.find(
    (other) => other.name === values.name && idsOf(other).join() === idsOf(values).join(),
  );
  if (twin) return twin;
  if (all.length >= ART_LIMITS.collections) {
    throw conflict(`A site can have ${ART_LIMITS.collections} collections at most.`);
  }
  const added = await db().insert(styleCollections).values({ name: values.name }).returning();
  return setStyles(onlyRow(added).id, idsOf(values));
}

export async function changeCollection(
  id: number,
  values: CollectionValues & { revision?: string },
): Promise<Collection> {
  await beginEdit(STYLE_LOCK, values.revision, () => readCollection(id));
  await db().update(styleCollections).set({ name: values.name }).where(eq(styleCollections.id, id));
  return setStyles(id, idsOf(values));
}

export async function deleteCollection(id: number): Promise<void> {
  await lockForEditing(STYLE_LOCK);
  await readCollection(id);
  const { collection_id, default_competition_collection_id } = promotions;
  const [user] = await db()
    .select({ name: promotions.name })
    .from(promotions)
    .where(or(eq(collection_id, id), eq(default_competition_collection_id, id)));
  if (user) throw conflict(`“${user.name}” uses this collection. Give it another one first.`);
  await db().delete(styleCollections).where(eq(styleCollections.id, id));
}
