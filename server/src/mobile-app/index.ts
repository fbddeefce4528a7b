import { mobileAppRoutes, type StoreLinks } from '@brushwork/contracts/api/mobile-app';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { resolveHost } from '../promotions/hosts';
import type { PromotionRecord } from '../promotions/queries';

function storeLinksOf(promotion: PromotionRecord | null): StoreLinks {
  const usable = (link: string | null | undefined): string | null =>
    promotion?.flags.is_mobile_enabled && link?.startsWith('https://') ? link : null;
  return {
    android_app_link: usable(promotion?.android_app_link),
    ios_app_link: usable(promotion?.ios_app_link),
  };
}

function linkFor(userAgent: string, links: StoreLinks): string | null {
  if (/Android/.test(userAgent)) return links.android_app_link;
  return /iPhone|iPad|iPod/.test(userAgent) ? links.ios_app_link : null;
}

/** Brushwork has no native app. An operator who offers one gives a promotion its store links. */
export const mobileAppDomain: Domain = {
  routes: implement(mobileAppRoutes, {
    'GET /api/app-redirect': async ({ promotion }) => ({ data: storeLinksOf(promotion) }),
  }),

  sessionFacts: ({ promotion }) => ({
    tags: Object.values(storeLinksOf(promotion)).some(Boolean) ? ['MobileApp'] : [],
  }),

  pages(app) {
    // One address for posters and QR codes. A device with no store of its own gets the choice.
    app.get('/app-redirect', async ({ headers }, reply) => {
      const { promotion } = await resolveHost(headers.host ?? '');
      const link = linkFor(headers['user-agent'] ?? '', storeLinksOf(promotion));
      return reply.header('cache-control', 'no-store').redirect(link ?? '/mobile-app');
    });
  },
};
