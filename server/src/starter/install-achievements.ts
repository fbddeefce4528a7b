import { BADGE_CATEGORIES, BADGE_FINISHES, type BadgeCategory } from '@brushwork/contracts/badges';
import { badgeArtwork, badges } from '../badges/tables';
import { levels } from '../levels/tables';
import { db } from '../platform/database/database';
import { defaultPromotion } from '../promotions/queries';
import { STARTER_BADGES } from './badges';
import { installImage } from './images';

const STARTER_LEVELS = ['Doodler', 'Sketcher', 'Apprentice', 'Painter', 'Virtuoso'];

export async function installBadges(): Promise<void> {
  const { id: promotion_id } = await defaultPromotion();
  const artwork: (typeof badgeArtwork.$inferInsert)[] = [];
  for (const category of BADGE_CATEGORIES) {
    for (const finish of BADGE_FINISHES) {
      const file_id = await installImage(`badges/${category.replaceAll('_', '-')}-${finish}`);
      artwork.push({ category, finish, file_id });
    }
  }
  await db().insert(badgeArtwork).values(artwork);

  const all = Object.entries(STARTER_BADGES).flatMap(([category, list]) =>
    list.map((badge) => ({ ...badge, category: category as BadgeCategory, promotion_id })),
  );
  await db()
    .insert(badges)
    .values(all.map((badge, index) => ({ ...badge, sequence: index + 1 })));
}

export async function installLevels(): Promise<void> {
  const { id: promotion_id } = await defaultPromotion();
  await db()
    .insert(levels)
    .values(STARTER_LEVELS.map((name, index) => ({ promotion_id, name, sequence: index + 1 })));
}
