import { demoRoutes } from '@brushwork/contracts/api/demo';
import { and, desc, eq } from 'drizzle-orm';
import type { Domain } from '../domain';
import { domains } from '../domains';
import { implement } from '../http/route';
import { mailMessages } from '../mail/tables';
import { clearCaches } from '../platform/cache';
import { offsetTo } from '../platform/clock';
import { db } from '../platform/database/database';
import { notFound } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import { push, rooms } from '../platform/realtime';
import { promotionById } from '../promotions/queries';
import { promotions } from '../promotions/tables';
import { sweepPromotion } from '../sweep';
import { normaliseEmail } from '../users/create';
import { createFixture } from './fixtures';

const MAIL_LISTED = 200;

const FIXTURES: RateLimit = {
  name: 'fixture',
  max: 2000,
  windowMinutes: 60,
  message: 'This site has made a lot of test promotions.',
};

export const demoDomain: Domain = {
  routes: implement(demoRoutes, {
    'POST /api/demo/fixtures': async ({ body }) => {
      await spend(FIXTURES, 'site');
      return { data: await createFixture(body) };
    },

    'PUT /api/demo/clock': async ({ promotion, body }) => {
      await db()
        .update(promotions)
        .set({ demo_clock_offset_ms: offsetTo(new Date(body.now)) })
        .where(eq(promotions.id, promotion.id));
      clearCaches();
      await sweepPromotion(domains, await promotionById(promotion.id));
      push(rooms.promotion(promotion.id), 'session.changed', {});
      return { data: body };
    },

    'GET /api/demo/mail': async ({ host, promotion, query }) => {
      if (host === 'unknown') throw notFound('Promotion');
      const messages = await db()
        .select()
        .from(mailMessages)
        .where(
          and(
            promotion ? eq(mailMessages.promotion_id, promotion.id) : undefined,
            query.to ? eq(mailMessages.to, normaliseEmail(query.to)) : undefined,
          ),
        )
        .orderBy(desc(mailMessages.id))
        .limit(MAIL_LISTED);
      return {
        data: messages.map((mail) => ({ ...mail, created_at: mail.created_at.toISOString() })),
      };
    },
  }),
};
