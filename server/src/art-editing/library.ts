import type { LibraryEditingRoutes } from '@brushwork/contracts/api/library-editing';
import { ART_LIMITS } from '@brushwork/contracts/art-editing';
import { eq } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import type { z } from 'zod';
import { noteForAudit } from '../audit/record';
import type { EditableItem, InheritedItems } from '../editing/inherited-items';
import { beginEdit, withRevision } from '../editing/revisions';
import { adoptImage } from '../editing/site-images';
import { fileUrl } from '../files/addresses';
import { db } from '../platform/database/database';
import type { UserRecord } from '../users/tables';

type Answer = z.input<
  LibraryEditingRoutes['GET /api/promotions/{promotion_id}/works_images/{id}']['response']
>;
export type ShownItem = Answer['data'];

interface ImageRow {
  id: number;
  name: string;
  file_id: string;
  thumbnail_file_id?: string;
  hidden: boolean;
}

/** What tells one of the three image libraries from the others. */
export interface Library<Row> {
  itemsOf: (promotionId: number) => InheritedItems<Row>;
  /** The columns through which works point at an item. */
  usedBy: readonly AnyPgColumn[];
  /** More to store with a new image, such as its thumbnail. */
  derive?: (fileId: string) => Promise<Partial<Row>>;
  /** Runs for a new item, and not when an add is sent again. */
  afterAdd?: (promotionId: number, id: number) => Promise<void>;
}

interface LibraryCall<Body = unknown> {
  user: UserRecord;
  params: { promotion_id: number };
  body: Body;
}
type ItemCall<Body = unknown> = LibraryCall<Body> & { params: { id: number } };

export function presentItem(item: EditableItem<ImageRow>): ShownItem {
  return {
    ...withRevision(item),
    thumbnail: { url: fileUrl(item.thumbnail_file_id ?? item.file_id) },
  };
}

export async function showItem<Row extends ImageRow>(
  library: Library<Row>,
  { params }: ItemCall,
): Promise<Answer> {
  const item = await library.itemsOf(params.promotion_id).get(params.id);
  noteForAudit({ about: item.name });
  return { data: presentItem(item) };
}

async function withImage<Row extends ImageRow>(
  library: Library<Row>,
  user: UserRecord,
  values: Partial<Row>,
): Promise<Partial<Row>> {
  if (!values.file_id) return values;
  await adoptImage(user.id, values.file_id, 'file_id');
  return { ...values, ...(await library.derive?.(values.file_id)) };
}

export async function addItem<Row extends ImageRow>(
  library: Library<Row>,
  { user, params, body }: LibraryCall<NoInfer<Partial<Row>>>,
): Promise<Answer> {
  const items = library.itemsOf(params.promotion_id);
  let item = (await items.list()).find((other) => other.file_id === body.file_id && !other.hidden);
  if (!item) {
    item = await items.add(await withImage(library, user, body), ART_LIMITS.libraryItems);
    await library.afterAdd?.(params.promotion_id, item.id);
  }
  noteForAudit({ about: item.name });
  return { data: presentItem(item) };
}

export async function changeItem<Row extends ImageRow>(
  library: Library<Row>,
  call: ItemCall<NoInfer<Partial<Row>> & { revision?: string }>,
): Promise<Answer> {
  const { promotion_id, id } = call.params;
  const before = await beginEdit(
    `library:${promotion_id}`,
    call.body.revision,
    async () => (await showItem(library, call)).data,
  );
  // Undefined values are left as they are, and `revision` is no column.
  const values = { ...call.body, revision: undefined };
  const isNewImage = values.file_id !== before.file_id;
  await library
    .itemsOf(promotion_id)
    .change(id, isNewImage ? await withImage(library, call.user, values) : values);
  return showItem(library, call);
}

/** What is inherited, or is part of somebody's work, is only taken off the shelf. */
export async function deleteItem<Row extends ImageRow>(
  library: Library<Row>,
  call: ItemCall,
): Promise<{ data: null }> {
  const { id, promotion_id } = call.params;
  const items = library.itemsOf(promotion_id);
  let mustStay = (await showItem(library, call)).data.provenance !== 'own';
  for (const column of library.usedBy) {
    mustStay ||= (await db().$count(column.table, eq(column, id))) > 0;
  }
  if (mustStay) await items.change(id, { hidden: true } as Partial<Row>);
  else await items.remove(id);
  return { data: null };
}
