import { matcherFor } from '@brushwork/contracts/text-search';
import sanitizeHtml from 'sanitize-html';
import { fillText } from '../content/keywords';
import { favoriteIds } from '../library/marks';
import type { Viewer } from '../users/member';
import { tipMarks } from './tables';
import { releasedTips, type TipRecord } from './tips';

/** The words that a reader sees, so that a search finds no tags and sees through entities. */
function wordsIn(html: string): string {
  return sanitizeHtml(html, { allowedTags: [] }).replaceAll('&amp;', '&');
}

/** Newest first. `category` is `all`, `favorites` or the key of an activity category. */
export async function findTips(
  viewer: Viewer,
  category: string,
  search = '',
): Promise<TipRecord[]> {
  const favorites = category === 'favorites' && (await favoriteIds(tipMarks, viewer.user));
  const tips = (await releasedTips(viewer))
    .filter(({ id, group }) => (favorites ? favorites.has(id) : ['all', group].includes(category)))
    .reverse();
  if (!search) return tips;

  const matches = matcherFor(search);
  return tips.filter(({ title, summary, content }) =>
    matches([title, summary, wordsIn(content)].map((text) => fillText(text, viewer))),
  );
}
