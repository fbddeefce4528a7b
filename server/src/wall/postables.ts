import type { Postable } from '@brushwork/contracts/api/wall';
import type { PostableType } from '@brushwork/contracts/wall';
import { eq, inArray } from 'drizzle-orm';
import { contentIn } from '../content/content';
import { fillText } from '../content/keywords';
import type { ContentRecord } from '../content/tables';
import { imageOf } from '../files/addresses';
import { summarise } from '../library/summary';
import { paintings } from '../paintings/tables';
import { db } from '../platform/database/database';
import { promotionOrigin } from '../promotions/hosts';
import { listedRecipes, outlineRecipe } from '../recipes/catalogue';
import { releasedTips } from '../tips/tips';
import type { Member } from '../users/member';
import { works } from '../works/tables';
import type { PostRecord } from './tables';

type Outline = Omit<Postable, 'type' | 'url'>;
type Finder = (viewer: Member, ids: number[]) => Promise<Outline[]>;

function outlineContent(item: ContentRecord, viewer: Member, folder: string): Outline {
  return {
    id: item.id,
    title: fillText(item.title, viewer),
    summary: fillText(item.summary, viewer),
    image: imageOf(item.image_file_id),
    path: `/${folder}/${item.id}`,
  };
}

function among<Item extends { id: number }>(items: Item[], ids: number[]): Item[] {
  return items.filter(({ id }) => ids.includes(id));
}

const FINDERS: Record<PostableType, Finder> = {
  Recipe: async (_, ids) =>
    among(await listedRecipes(), ids).map((recipe) => ({
      ...outlineRecipe(recipe),
      id: recipe.id,
      image: imageOf(recipe.image_file_id),
    })),

  Tip: async (viewer, ids) =>
    among(await releasedTips(viewer), ids).map((tip) => outlineContent(tip, viewer, 'tip')),

  async Article(viewer, ids) {
    const { id } = viewer.promotion;
    const articles = [...(await contentIn(id, 'learn')), ...(await contentIn(id, 'resources'))];
    return among(articles, ids).map((article) => outlineContent(article, viewer, 'learn'));
  },

  async Work(_, ids) {
    const rows = await db()
      .select({ work: works, status: paintings.status })
      .from(works)
      .innerJoin(paintings, eq(paintings.id, works.painting_id))
      .where(inArray(works.id, ids));
    return rows.map(({ work: { id, title, description, painting_id }, status }) => ({
      id,
      title: title || 'Untitled',
      summary: summarise(description),
      image:
        status === 'ready' ? { url: `/api/works/${id}/files/thumbnail?v=${painting_id}` } : null,
      path: `/art-gallery/all?work=${id}`,
    }));
  },
};

/** What some posts link to, leaving out whatever has since been taken away. */
export async function postablesOf(
  viewer: Member,
  linking: Pick<PostRecord, 'postable_type' | 'postable_id'>[],
): Promise<Postable[]> {
  const origin = promotionOrigin(viewer.promotion);
  const found: Postable[] = [];
  for (const type of new Set(linking.flatMap((post) => post.postable_type ?? []))) {
    const ids = linking.flatMap((post) => (post.postable_type === type && post.postable_id) || []);
    const outlines = await FINDERS[type](viewer, ids);
    found.push(...outlines.map((outline) => ({ ...outline, type, url: origin + outline.path })));
  }
  return found;
}
