import { type SsoExtra, ssoExtraRoutes } from '@brushwork/contracts/api/sso-extras';
import { SIGN_ON_LIMITS } from '@brushwork/contracts/sign-on';
import { and, eq } from 'drizzle-orm';
import { noteForAudit } from '../audit/record';
import { beginEdit, lockForEditing, withRevision } from '../editing/revisions';
import { pageOf } from '../http/paging';
import { implement, type Route } from '../http/route';
import { db, onlyRow } from '../platform/database/database';
import { conflict, invalid, notFound } from '../platform/errors';
import { type Extra, ssoExtras } from './tables';

const lockName = (promotionId: number): string => `sso-extras:${promotionId}`;

export function extrasOf(promotionId: number): Promise<Extra[]> {
  const own = eq(ssoExtras.promotion_id, promotionId);
  return db().select().from(ssoExtras).where(own).orderBy(ssoExtras.id);
}

export async function copyExtras(fromId: number, promotion_id: number): Promise<void> {
  const copies = (await extrasOf(fromId)).map(({ id: _, ...extra }) => ({
    ...extra,
    promotion_id,
  }));
  if (copies.length > 0) await db().insert(ssoExtras).values(copies);
}

async function findExtra(params: { id: number; promotion_id?: number }): Promise<SsoExtra> {
  const { id, promotion_id } = params;
  const inPromotion = promotion_id ? eq(ssoExtras.promotion_id, promotion_id) : undefined;
  const [extra] = await db()
    .select()
    .from(ssoExtras)
    .where(and(eq(ssoExtras.id, id), inPromotion));
  if (!extra) throw notFound('SSO Extra');
  noteForAudit({ about: extra.name });
  return withRevision(extra);
}

/** A field has one source. `User:udfs` holds a field for each claim. */
function requireUnmapped({ name, path }: Pick<Extra, 'name' | 'path'>, others: Extra[]): void {
  const rivals = others.filter((other) => other.path === path);
  if (rivals.some((other) => other.name === name)) {
    throw invalid('This claim is already kept there.', 'name');
  }
  if (path !== 'User:udfs' && rivals.length > 0) {
    throw invalid('Another claim already fills this field.', 'path');
  }
}

export const extraRoutes: Route[] = implement(ssoExtraRoutes, {
  'GET /api/promotions/{promotion_id}/sso_extras': async (call) =>
    pageOf(call, (await extrasOf(call.params.promotion_id)).map(withRevision)),

  'POST /api/promotions/{promotion_id}/sso_extras': async ({ params: { promotion_id }, body }) => {
    await lockForEditing(lockName(promotion_id));
    const others = await extrasOf(promotion_id);
    if (others.length >= SIGN_ON_LIMITS.extras) {
      throw conflict(`A promotion can have ${SIGN_ON_LIMITS.extras} SSO extras.`);
    }
    requireUnmapped(body, others);
    const { id } = onlyRow(
      await db()
        .insert(ssoExtras)
        .values({ ...body, promotion_id })
        .returning(),
    );
    return { data: await findExtra({ id }) };
  },

  'GET /api/promotions/{promotion_id}/sso_extras/{id}': async ({ params }) => ({
    data: await findExtra(params),
  }),

  'GET /api/sso_extras/{id}': async ({ params }) => ({ data: await findExtra(params) }),

  'PUT /api/promotions/{promotion_id}/sso_extras/{id}': async ({ params, body }) => {
    const { id, promotion_id } = params;
    const before = await beginEdit(lockName(promotion_id), body.revision, () => findExtra(params));
    const { name, path, data_type } = { ...before, ...body };
    const others = (await extrasOf(promotion_id)).filter((other) => other.id !== id);
    requireUnmapped({ name, path }, others);
    await db().update(ssoExtras).set({ name, path, data_type }).where(eq(ssoExtras.id, id));
    return { data: await findExtra(params) };
  },

  'DELETE /api/promotions/{promotion_id}/sso_extras/{id}': async ({ params }) => {
    const { id } = await findExtra(params);
    await db().delete(ssoExtras).where(eq(ssoExtras.id, id));
    return { data: null };
  },
});
