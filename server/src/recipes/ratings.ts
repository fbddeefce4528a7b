import type { RecipeCard, UserRating } from '@brushwork/contracts/api/recipes';
import { RATING_PER_STAR } from '@brushwork/contracts/library';
import { and, count, eq, inArray, sql } from 'drizzle-orm';
import { db, transaction } from '../platform/database/database';
import { deedDone } from '../users/deeds';
import type { Member } from '../users/member';
import type { UserRecord } from '../users/tables';
import { recipeRatings } from './tables';

type Rating = Pick<RecipeCard, 'rating' | 'rating_count' | 'user_rating'>;

const UNRATED: Rating = { rating: 0, rating_count: 0, user_rating: null };

/** Looks up some recipes' ratings in one query, and returns a reader for them. */
export async function ratingsOf(
  recipeIds: number[],
  user: UserRecord | null,
): Promise<(recipeId: number) => Rating> {
  const { recipe_id, user_id, score } = recipeRatings;
  const rows = await db()
    .select({
      id: recipe_id,
      rating: sql<number>`round(avg(${score}) * ${RATING_PER_STAR})::integer`,
      rating_count: count(),
      user_rating: sql<
        number | null
      >`max(${score}) filter (where ${user_id} = ${user?.id ?? null})`,
    })
    .from(recipeRatings)
    .where(inArray(recipe_id, recipeIds))
    .groupBy(recipe_id);
  const ratings = new Map(rows.map(({ id, ...rating }) => [id, rating]));
  return (recipeId) => ratings.get(recipeId) ?? UNRATED;
}

export async function userRatingOf(user: UserRecord, id: number): Promise<UserRating> {
  const { user_rating, ...average } = (await ratingsOf([id], user))(id);
  return { score: user_rating, rateable: { id, ...average } };
}

export function rateRecipe(member: Member, recipeId: number, score: number): Promise<void> {
  return transaction(async () => {
    await db()
      .insert(recipeRatings)
      .values({ recipe_id: recipeId, user_id: member.user.id, score })
      .onConflictDoUpdate({
        target: [recipeRatings.recipe_id, recipeRatings.user_id],
        set: { score },
      });
    await deedDone.emit({ member, kind: 'recipes_rated', subject: recipeId });
  });
}

export async function clearRating(user: UserRecord, recipeId: number): Promise<void> {
  await db()
    .delete(recipeRatings)
    .where(and(eq(recipeRatings.recipe_id, recipeId), eq(recipeRatings.user_id, user.id)));
}
