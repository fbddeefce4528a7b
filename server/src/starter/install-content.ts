import { customContent } from '../content/tables';
import { db } from '../platform/database/database';
import { defaultPromotion } from '../promotions/queries';
import { installImage } from './images';

export interface StarterContent {
  key: string;
  title: string;
  group?: string;
  summary?: string;
  /** HTML, which may hold merge tags. */
  content?: string;
  email_subject?: string;
  /** A file under `content/`, without its extension. */
  image?: string;
}

/** Gives the default promotion a category's built-in text, in the order given. */
export async function installContent(
  category: string,
  items: readonly StarterContent[],
): Promise<void> {
  const { id: promotion_id } = await defaultPromotion();
  for (const [index, { image, ...item }] of items.entries()) {
    const image_file_id = image ? await installImage(image) : null;
    await db()
      .insert(customContent)
      .values({ ...item, promotion_id, category, image_file_id, sequence: index + 1 });
  }
}
