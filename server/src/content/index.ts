import { contentRoutes } from '@brushwork/contracts/api/content';
import type { Domain } from '../domain';
import { pageOf } from '../http/paging';
import { implement } from '../http/route';
import { signInRequired } from '../platform/errors';
import { promotionById } from '../promotions/queries';
import { CONTENT_CATEGORIES } from './categories';
import { contentIn, presentContent } from './content';

export const contentDomain: Domain = {
  routes: implement(contentRoutes, {
    'GET /api/promotions/{promotion_id}/custom_content': async (call) => {
      const { user, params, query } = call;
      const category = CONTENT_CATEGORIES.get(query.category);
      if (category && !category.isPublic && !user) throw signInRequired();

      const promotion = await promotionById(params.promotion_id);
      const items = category ? await contentIn(promotion.id, query.category) : [];
      const { data, meta } = pageOf(
        call,
        items.filter((item) => query.key === undefined || item.key === query.key),
      );
      return { data: data.map((item) => presentContent(item, { user, promotion })), meta };
    },
  }),
};
