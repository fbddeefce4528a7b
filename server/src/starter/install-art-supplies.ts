import { NEUTRAL_SETTINGS } from '@brushwork/contracts/painting';
import { eq } from 'drizzle-orm';
import { collectionStyles, styleCollections, workStyles } from '../art-supplies/style-tables';
import { frames, libraryPictures } from '../art-supplies/tables';
import { db, onlyRow } from '../platform/database/database';
import { defaultPromotion } from '../promotions/queries';
import { promotions } from '../promotions/tables';
import { STARTER_FRAMES } from './frames';
import { installImage, installThumbnail } from './images';
import { STARTER_PICTURES } from './pictures';
import { STARTER_STYLES } from './styles';

async function installStyles(promotionId: number): Promise<void> {
  const { id: collection_id } = onlyRow(
    await db().insert(styleCollections).values({ name: 'Eight ways to paint' }).returning(),
  );
  for (const [index, style] of STARTER_STYLES.entries()) {
    const sample_file_id = await installImage(`styles/${style.renderer}`);
    const { id: style_id } = onlyRow(
      await db()
        .insert(workStyles)
        .values({ ...style, settings: NEUTRAL_SETTINGS, sample_file_id })
        .returning(),
    );
    await db()
      .insert(collectionStyles)
      .values({ collection_id, style_id, week: index + 1 });
  }
  await db().update(promotions).set({ collection_id }).where(eq(promotions.id, promotionId));
}

export async function installArtSupplies(): Promise<void> {
  const { id: promotion_id } = await defaultPromotion();
  await installStyles(promotion_id);

  for (const [index, { key, ...picture }] of STARTER_PICTURES.entries()) {
    await db()
      .insert(libraryPictures)
      .values({
        ...picture,
        promotion_id,
        sequence: index + 1,
        file_id: await installImage(`pictures/${key}`),
        thumbnail_file_id: await installThumbnail(`pictures/${key}`),
      });
  }

  for (const [index, { key, name }] of STARTER_FRAMES.entries()) {
    const file_id = await installImage(`frames/${key}`);
    await db()
      .insert(frames)
      .values({ promotion_id, name, sequence: index + 1, file_id });
  }
}
