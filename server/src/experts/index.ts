import { type ExpertPromotion, expertRoutes } from '@brushwork/contracts/api/experts';
import { desc } from 'drizzle-orm';
import type { Domain } from '../domain';
import { pageMeta, pageWindow } from '../http/paging';
import { implement } from '../http/route';
import type { Visitor } from '../http/visitor';
import { isWallExpert } from '../moderation/rights';
import { notFound } from '../platform/errors';
import { promotionToday } from '../promotions/clock';
import { openPromotions, type PromotionRecord } from '../promotions/queries';
import { reaches } from '../promotions/reach';
import { visitTo } from '../promotions/visit';
import type { Member } from '../users/member';
import { isInGallery, listWorks, readWork } from '../works/read-works';
import { works } from '../works/tables';

function presentChoice(promotion: PromotionRecord): ExpertPromotion {
  const today = promotionToday(promotion);
  return {
    id: promotion.id,
    name: promotion.name,
    organization_name: promotion.organization.name,
    is_running: promotion.starts_on <= today && today <= promotion.ends_on,
    is_wall_enabled: promotion.flags.is_wall_enabled,
  };
}

async function choicesFor(visitor: Visitor): Promise<ExpertPromotion[]> {
  if (!visitor.user || !isWallExpert(visitor.user)) return [];
  const choices: ExpertPromotion[] = [];
  for (const promotion of visitor.promotion ? [visitor.promotion] : await openPromotions()) {
    if (await reaches(visitor.user, promotion)) choices.push(presentChoice(promotion));
  }
  return choices;
}

async function requireVisit(visitor: Visitor, promotionId: number): Promise<Member> {
  const viewer = await visitTo(visitor, promotionId);
  if (!viewer) throw notFound('Promotion');
  return viewer;
}

/** What lets a wall expert move between promotions. */
export const expertsDomain: Domain = {
  routes: implement(expertRoutes, {
    'GET /api/wall_expert/promotions': async (call) => ({ data: await choicesFor(call) }),

    'GET /api/promotions/{promotion_id}/galleries': async (call) => {
      const viewer = await requireVisit(call, call.params.promotion_id);
      const which = { condition: isInGallery(viewer), order: desc(works.posted_at) };
      const found = await listWorks(viewer, which, pageWindow(call));
      return { data: found.works, meta: pageMeta(call, found.total) };
    },

    'GET /api/promotions/{promotion_id}/galleries/{id}': async (call) => ({
      data: await readWork(await requireVisit(call, call.params.promotion_id), call.params.id),
    }),
  }),

  sessionFacts: ({ user }) => ({ tags: user && isWallExpert(user) ? ['WallExpert'] : [] }),
};
