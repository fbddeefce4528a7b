import type { Tip, TipCategory } from '@brushwork/contracts/api/tips';
import { contentIn, presentContent } from '../content/content';
import { escapeHtml } from '../content/html';
import { favoriteIds } from '../library/marks';
import { summarise } from '../library/summary';
import { onlyRow } from '../platform/database/database';
import type { Viewer } from '../users/member';
import { tipMarks } from './tables';
import { releasedTips, type TipRecord } from './tips';

/** A tip's `group` is the key of an activity category. */
export async function tipCategories(viewer: Viewer): Promise<TipCategory[]> {
  const groups = new Set((await releasedTips(viewer)).map(({ group }) => group));
  const categories = await contentIn(viewer.promotion.id, 'activity_categories');
  return categories.filter(({ key }) => groups.has(key));
}

export async function presentTips(tips: readonly TipRecord[], viewer: Viewer): Promise<Tip[]> {
  const released = await releasedTips(viewer);
  const categories = await tipCategories(viewer);
  const favorites = await favoriteIds(tipMarks, viewer.user);
  const idOnDay = (day: number): number | null => released[day - 1]?.id ?? null;

  return tips.map((tip) => {
    const item = presentContent(tip, viewer);
    const summary = summarise(item.summary);
    return {
      ...item,
      summary,
      summary_html: escapeHtml(summary),
      days_from_start: tip.days_from_start,
      category_title: categories.find(({ key }) => key === tip.group)?.title ?? null,
      previous_id: idOnDay(tip.days_from_start - 1),
      next_id: idOnDay(tip.days_from_start + 1),
      favorited: favorites.has(tip.id),
    };
  });
}

export async function presentTip(tip: TipRecord, viewer: Viewer): Promise<Tip> {
  return onlyRow(await presentTips([tip], viewer));
}
