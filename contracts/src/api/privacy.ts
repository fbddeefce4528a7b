import { z } from 'zod';
import { FOR_MASTERS } from '../access';
import { LIMITS } from '../limits';
import { ROLES } from '../roles';
import { defineRoutes } from '../route';
import { day, nothing, one, revision, text } from './schemas';

export const retention = z.object({
  /** Null keeps people's data until they are erased one by one. */
  purge_on: day.nullable(),
  /** The first day that `purge_on` may be. */
  earliest: day,
  /** The day has come, so the people are being erased or have been. */
  is_due: z.boolean(),
  people: z.number(),
  revision,
});
export type Retention = z.infer<typeof retention>;

const ownerInPerson = { who: ROLES, anyHost: true, private: true } as const;

export const privacyRoutes = defineRoutes({
  'GET /api/users/{id}/data': {
    summary: 'A zip of everything that is kept about the caller: JSON files and pictures',
    access: ownerInPerson,
    params: { id: 'self' },
    response: 'file',
  },
  'POST /api/users/{id}/erase': {
    summary: "Erase the caller's own account, data and files",
    access: ownerInPerson,
    params: { id: 'self' },
    body: z.object({
      current_password: text('Password', LIMITS.passwordLength).optional(),
      /** An account that signs in without a password confirms with its address. */
      email: text('Email', LIMITS.emailLength).optional(),
    }),
    response: nothing,
  },
  'DELETE /api/users/{id}': {
    summary: 'Erase a user',
    access: FOR_MASTERS,
    params: { id: 'managed_user' },
    response: nothing,
  },
  'GET /api/promotions/{promotion_id}/retention': {
    summary: "When a promotion's people will be erased",
    access: FOR_MASTERS,
    params: { promotion_id: 'promotion' },
    response: one(retention),
  },
  'PUT /api/promotions/{promotion_id}/retention': {
    summary: "Set when a promotion's people will be erased",
    access: FOR_MASTERS,
    params: { promotion_id: 'promotion' },
    body: z.object({ purge_on: day.nullable(), revision: revision.optional() }),
    response: one(retention),
  },
});
export type PrivacyRoutes = typeof privacyRoutes;
