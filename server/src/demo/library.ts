import { eq } from 'drizzle-orm';
import { recordView, setFavorite } from '../library/marks';
import { db, onlyRow } from '../platform/database/database';
import { listedRecipes } from '../recipes/catalogue';
import { rateRecipe } from '../recipes/ratings';
import { recipeMarks } from '../recipes/tables';
import { tipMarks } from '../tips/tables';
import { releasedTips } from '../tips/tips';
import type { Member } from '../users/member';
import { users } from '../users/tables';
import { createDice, type Dice } from './dice';
import { demoPromotion } from './promotions';

const SCORES = [3, 4, 4, 4, 5, 5, 5];
const RATERS_PER_RECIPE = [1, 1, 2, 2, 3];
const FAVORITES = 3;

async function addFavorites(member: Member, dice: Dice): Promise<void> {
  const shelves = [
    { marks: recipeMarks, ids: (await listedRecipes()).map(({ id }) => id) },
    { marks: tipMarks, ids: (await releasedTips(member)).map(({ id }) => id) },
  ];
  for (const { marks, ids } of shelves) {
    for (const id of dice.shuffle(ids).slice(0, FAVORITES)) {
      await recordView(marks, member.user, id);
      await setFavorite(marks, member.user, id, true);
    }
  }
}

/** Colleagues rate every recipe. The participant has favorites, and has rated nothing yet. */
export async function addLibraryHistory(): Promise<void> {
  const dice = createDice(1);
  const promotion = await demoPromotion('demo');
  const everyone = await db()
    .select()
    .from(users)
    .where(eq(users.promotion_id, promotion.id))
    .orderBy(users.id);
  const participant = onlyRow(everyone.filter(({ email }) => email.startsWith('participant@')));
  const raters = everyone.filter((user) => user !== participant && user.flags.has_seen_tutorial);

  for (const recipe of await listedRecipes()) {
    for (const user of dice.shuffle(raters).slice(0, dice.pick(RATERS_PER_RECIPE))) {
      await rateRecipe({ user, promotion }, recipe.id, dice.pick(SCORES));
    }
  }
  await addFavorites({ user: participant, promotion }, dice);
}
