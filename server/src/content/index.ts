import {
  type ContentItem,
  contentRoutes,
  type EditableContent,
} from '@brushwork/contracts/api/content';
import { keywordRoutes } from '@brushwork/contracts/api/keywords';
import type { PageMeta } from '@brushwork/contracts/api/schemas';
import type { Domain } from '../domain';
import { guard } from '../http/access';
import { type PagedCall, pageOf } from '../http/paging';
import { implement } from '../http/route';
import type { Visitor } from '../http/visitor';
import { notFound } from '../platform/errors';
import { type PromotionRecord, promotionById } from '../promotions/queries';
import { presentContent } from './content';
import { contentOf, inCategory, presentForEditing } from './editable';
import { keywordsFor } from './keywords';
import { findReadable, promotionShownTo, readableIn } from './readable';

type ListCall = Visitor & PagedCall & { query: { category: string; key?: string } };

const withKey =
  ({ query }: ListCall) =>
  (item: { key: string }): boolean =>
    query.key === undefined || item.key === query.key;

async function listContent(
  call: ListCall,
  promotion: PromotionRecord,
): Promise<{ data: ContentItem[]; meta: PageMeta }> {
  const { user, query } = call;
  const items = await readableIn(call, promotion, query.category);
  const { data, meta } = pageOf(call, items.filter(withKey(call)));
  return { data: data.map((item) => presentContent(item, { user, promotion })), meta };
}

async function listForEditing(
  call: ListCall,
  promotionId: number,
): Promise<{ data: EditableContent[]; meta: PageMeta }> {
  const items = await contentOf(promotionId).list(inCategory(call.query.category));
  const { data, meta } = pageOf(call, items.filter(withKey(call)));
  return { data: data.map((item) => presentForEditing(item, items)), meta };
}

export const contentDomain: Domain = {
  routes: implement(
    { ...contentRoutes, ...keywordRoutes },
    {
      'GET /api/promotions/{promotion_id}/keywords': async ({ user, params }) => ({
        data: keywordsFor({ user, promotion: await promotionById(params.promotion_id) }),
      }),

      'GET /api/users/{id}/keywords': async (call) => ({ data: keywordsFor(call) }),

      'GET /api/promotions/{promotion_id}/custom_content': async (call) =>
        call.query.hidden === 'true' && call.user?.role === 'Master'
          ? listForEditing(call, call.params.promotion_id)
          : listContent(call, await promotionById(call.params.promotion_id)),

      'GET /api/custom_content': async (call) => listContent(call, await promotionShownTo(call)),

      'GET /api/custom_content/{id}': async (call) => {
        const item = await findReadable(call, call.params.id);
        if (!item) throw notFound('Page');
        const promotion = await promotionShownTo(call);
        return { data: presentContent(item, { user: call.user, promotion }) };
      },
    },
  ),

  guards: {
    readable_content: guard('Page', async (id, visitor) => !!(await findReadable(visitor, id))),
  },
};
