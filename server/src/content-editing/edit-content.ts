import type { EditableContent } from '@brushwork/contracts/api/content';
import type { ContentChanges, NewContent } from '@brushwork/contracts/api/content-editing';
import {
  CONTENT_LIMITS,
  type ContentCategory,
  EDITABLE_CATEGORIES,
  isCategoryKey,
  normalKey,
} from '@brushwork/contracts/content-categories';
import { noteForAudit } from '../audit/record';
import { contentOf, inCategory, presentForEditing } from '../content/editable';
import type { ContentRecord } from '../content/tables';
import { beginEdit, lockForEditing } from '../editing/revisions';
import { acceptRichText } from '../editing/rich-text';
import { adoptImage } from '../editing/site-images';
import { twinAmong } from '../editing/twins';
import { notFound } from '../platform/errors';
import { chosenGroup } from './groups';
import { keyForNewItem } from './keys';
import { requireDeletable, requireHideable } from './withdrawal';

/** Who is editing which promotion. */
export interface Editor {
  userId: number;
  promotionId: number;
}

const lockName = (promotionId: number): string => `content:${promotionId}`;

function rulesOf(category: string): ContentCategory {
  if (!isCategoryKey(category)) throw notFound('Custom Content');
  return EDITABLE_CATEGORIES[category];
}

function note({ category, title }: Pick<ContentRecord, 'category' | 'title'>): void {
  noteForAudit({ about: `${rulesOf(category).name}: ${title}` });
}

async function load(promotionId: number, id: number): Promise<EditableContent> {
  const content = contentOf(promotionId);
  const item = await content.get(id);
  return presentForEditing(item, await content.list(inCategory(item.category)));
}

/** The columns that a save sets as they were sent, once its text and images are accepted. */
async function accepted(
  { userId }: Editor,
  changes: ContentChanges,
): Promise<Partial<ContentRecord>> {
  const { group, new_group, sequence, content, ...columns } = changes;
  await adoptImage(userId, columns.image_file_id, 'image_file_id');
  await adoptImage(userId, columns.email_image_file_id, 'email_image_file_id');
  return { ...columns, content: content && (await acceptRichText(userId, content, 'content')) };
}

async function moveTo(promotionId: number, item: ContentRecord, position?: number): Promise<void> {
  if (position === undefined) return;
  const content = contentOf(promotionId);
  const which = inCategory(item.category);
  const others = (await content.list(which)).map(({ id }) => id).filter((id) => id !== item.id);
  await content.reorder(others.toSpliced(position - 1, 0, item.id), which);
}

export async function addContent(
  editor: Editor,
  { category, key: typedKey, ...changes }: NewContent,
): Promise<EditableContent> {
  const { promotionId } = editor;
  const content = contentOf(promotionId);
  const rules = rulesOf(category);
  await lockForEditing(lockName(promotionId));
  const siblings = await content.list(inCategory(category));
  const columns = { ...(await accepted(editor, changes)), category, title: changes.title };
  note(columns);

  const twin = twinAmong(siblings, {
    ...columns,
    key: typedKey ? normalKey(typedKey) : undefined,
    group: changes.new_group || changes.group || null,
    provenance: 'own',
  });
  if (twin) return load(promotionId, twin.id);

  const group = await chosenGroup(promotionId, rules, siblings, changes);
  const taken = siblings.map(({ key }) => key);
  const key = keyForNewItem(rules, { key: typedKey, group, title: changes.title }, taken);
  if (changes.hidden) await requireHideable(promotionId, rules, { category, key });
  const item = await content.add(
    { ...columns, key, group },
    CONTENT_LIMITS.itemsPerCategory,
    inCategory(category),
  );
  await moveTo(promotionId, item, changes.sequence);
  return load(promotionId, item.id);
}

export async function changeContent(
  editor: Editor,
  id: number,
  { revision, ...changes }: ContentChanges & { revision?: string },
): Promise<EditableContent> {
  const { promotionId } = editor;
  const content = contentOf(promotionId);
  const current = await beginEdit(lockName(promotionId), revision, () => load(promotionId, id));
  const rules = rulesOf(current.category);
  if (changes.hidden && !current.hidden) await requireHideable(promotionId, rules, current);

  const siblings = await content.list(inCategory(current.category));
  const group = await chosenGroup(promotionId, rules, siblings, changes);
  const item = await content.change(id, { ...(await accepted(editor, changes)), group });
  if (changes.sequence !== item.sequence) await moveTo(promotionId, item, changes.sequence);
  note(item);
  return load(promotionId, id);
}

/** A promotion's copy of a default gives way to that default. Its own item is gone for good. */
export async function deleteContent(promotionId: number, id: number): Promise<void> {
  const content = contentOf(promotionId);
  await lockForEditing(lockName(promotionId));
  const item = await content.get(id);
  note(item);
  if (item.provenance === 'changed') {
    noteForAudit({ action: 'Go back to default content' });
    await content.restoreDefault(id);
    return;
  }
  if (item.provenance === 'own') await requireDeletable(rulesOf(item.category), item);
  noteForAudit({ action: 'Delete an item of content' });
  await content.remove(id);
}

export async function reorderContent(
  promotionId: number,
  category: string,
  ids: number[],
): Promise<void> {
  noteForAudit({ about: rulesOf(category).name });
  await contentOf(promotionId).reorder(ids, inCategory(category));
}
