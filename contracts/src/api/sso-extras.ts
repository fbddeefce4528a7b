import { z } from 'zod';
import { FOR_MASTERS } from '../access';
import { defineRoutes } from '../route';
import { EXTRA_PATHS, EXTRA_TYPES, NEW_EXTRA, SIGN_ON_LIMITS } from '../sign-on';
import { id, idText, nothing, one, page, pageQuery, revision, text } from './schemas';

const fields = z.object({
  /** The claim or attribute, as the provider names it. */
  name: text('Claim', SIGN_ON_LIMITS.nameLength).trim().min(1, 'Claim is required.'),
  data_type: z.enum(EXTRA_TYPES, `Type must be one of ${EXTRA_TYPES.join(', ')}.`),
  path: z.enum(EXTRA_PATHS, `Path must be one of ${EXTRA_PATHS.join(', ')}.`),
});
export type SsoExtraFields = z.infer<typeof fields>;

export const ssoExtra = fields.extend({ id, promotion_id: id, revision });
export type SsoExtra = z.infer<typeof ssoExtra>;

const inPromotion = { promotion_id: 'promotion', id: idText } as const;

export const ssoExtraRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/sso_extras': {
    summary: "The further claims that a promotion keeps from its organization's provider",
    access: FOR_MASTERS,
    params: { promotion_id: 'promotion' },
    query: z.object(pageQuery(0)),
    response: page(ssoExtra),
  },
  'POST /api/promotions/{promotion_id}/sso_extras': {
    summary: 'Add an SSO extra',
    access: FOR_MASTERS,
    params: { promotion_id: 'promotion' },
    body: fields.extend({
      data_type: fields.shape.data_type.default(NEW_EXTRA.data_type),
      path: fields.shape.path.default(NEW_EXTRA.path),
    }),
    response: one(ssoExtra),
    status: 201,
  },
  'GET /api/promotions/{promotion_id}/sso_extras/{id}': {
    summary: "One of a promotion's SSO extras",
    access: FOR_MASTERS,
    params: inPromotion,
    response: one(ssoExtra),
  },
  'PUT /api/promotions/{promotion_id}/sso_extras/{id}': {
    summary: 'Change an SSO extra',
    access: FOR_MASTERS,
    params: inPromotion,
    body: fields.extend({ revision }).partial(),
    response: one(ssoExtra),
  },
  'DELETE /api/promotions/{promotion_id}/sso_extras/{id}': {
    summary: 'Delete an SSO extra',
    access: FOR_MASTERS,
    params: inPromotion,
    response: nothing,
  },
  'GET /api/sso_extras/{id}': {
    summary: 'One SSO extra',
    access: FOR_MASTERS,
    params: { id: idText },
    response: one(ssoExtra),
  },
});
export type SsoExtraRoutes = typeof ssoExtraRoutes;
