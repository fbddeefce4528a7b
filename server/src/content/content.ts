import type { ContentItem } from '@brushwork/contracts/api/content';
import { imageOf } from '../files/addresses';
import { cached } from '../platform/cache';
import { db } from '../platform/database/database';
import { inherited } from '../promotions/inheritance';
import type { Viewer } from '../users/member';
import { sanitise } from './html';
import { fillHtml, fillText } from './keywords';
import { type ContentRecord, customContent } from './tables';

const allContent = cached('content', (promotionId: number) =>
  inherited(promotionId, customContent, (inLineage) =>
    db().select().from(customContent).where(inLineage),
  ),
);

/** A category's visible items, the promotion's own and inherited, in order. */
export async function contentIn(promotionId: number, category: string): Promise<ContentRecord[]> {
  return (await allContent(promotionId)).filter(
    (item) => item.category === category && !item.hidden,
  );
}

export async function contentById(
  promotionId: number,
  id: number,
): Promise<ContentRecord | undefined> {
  return (await allContent(promotionId)).find((item) => item.id === id && !item.hidden);
}

export function presentContent(item: ContentRecord, viewer: Viewer): ContentItem {
  return {
    ...item,
    title: fillText(item.title, viewer),
    summary: fillText(item.summary, viewer),
    content_html: sanitise(fillHtml(item.content, viewer)),
    image: imageOf(item.image_file_id),
  };
}
