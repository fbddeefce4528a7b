import { z } from 'zod';
import { FOR_COORDINATORS_AND_ABOVE } from '../access';
import { ROSTER_LIMITS } from '../eligibility';
import { LIMITS } from '../limits';
import { PROFILE_LIMITS } from '../profile';
import { defineRoutes } from '../route';
import { emailAddress } from './profiles';
import { id, idText, nothing, one, page, pageQuery, revision, searchText, text } from './schemas';

/** A blank one is refused by the handler, which knows what the promotion calls it. */
export const identifier = text('Identifier', ROSTER_LIMITS.identifierLength).trim().default('');

export const eligibility = z.object({
  id,
  promotion_id: id,
  identifier: z.string(),
  first_name: z.string(),
  last_name: z.string(),
  email: z.string().nullable(),
  location_id: id.nullable(),
  /** As in "East › Boston". */
  location_name: z.string().nullable(),
  /** Set once someone has registered with it. */
  user_id: id.nullable(),
  /** The name on that account, which may not be the name on the roster. */
  registered_as: z.string().nullable(),
  revision,
});
export type Eligibility = z.infer<typeof eligibility>;

const details = z.object({
  first_name: text('First name', PROFILE_LIMITS.nameLength).trim(),
  last_name: text('Last name', PROFILE_LIMITS.nameLength).trim(),
  email: z.preprocess((given: string | null) => given || null, emailAddress.nullable()),
  location_id: id.nullable(),
});

export const newEligibility = details.partial().extend({ identifier });
export type NewEligibility = z.infer<typeof newEligibility>;

export const eligibilityChanges = details
  .extend({ identifier: identifier.unwrap(), revision })
  .partial();
export type EligibilityChanges = z.infer<typeof eligibilityChanges>;

export const rosterSummary = z.object({
  identifier_label: z.string(),
  total: z.number(),
  registered: z.number(),
});
export type RosterSummary = z.infer<typeof rosterSummary>;

/** What the roster knows, told only to someone who gives the record's e-mail address too. */
export const rosterPrefill = z.object({
  first_name: z.string(),
  last_name: z.string(),
  location_id: id.nullable(),
});
export type RosterPrefill = z.infer<typeof rosterPrefill>;

const access = FOR_COORDINATORS_AND_ABOVE;
const inPromotion = { promotion_id: 'promotion' } as const;
const onRecord = { ...inPromotion, id: idText } as const;

export const eligibilityRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/eligibilities': {
    summary: "A promotion's roster, by identifier",
    access,
    params: inPromotion,
    query: z.object({
      ...pageQuery(20),
      search: searchText,
      registered: z.stringbool().optional(),
    }),
    response: page(eligibility),
  },
  'GET /api/promotions/{promotion_id}/eligibilities/summary': {
    summary: 'How many people are on the roster, and what it calls their identifiers',
    access,
    params: inPromotion,
    response: one(rosterSummary),
  },
  'POST /api/promotions/{promotion_id}/eligibilities': {
    summary: 'Add a person to the roster',
    access,
    params: inPromotion,
    body: newEligibility,
    response: one(eligibility),
    status: 201,
  },
  'GET /api/promotions/{promotion_id}/eligibilities/{id}': {
    summary: 'One record of the roster',
    access,
    params: onRecord,
    response: one(eligibility),
  },
  'PUT /api/promotions/{promotion_id}/eligibilities/{id}': {
    summary: 'Change a record of the roster',
    access,
    params: onRecord,
    body: eligibilityChanges,
    response: one(eligibility),
  },
  'DELETE /api/promotions/{promotion_id}/eligibilities/{id}': {
    summary: 'Remove someone who has not registered from the roster',
    access,
    params: onRecord,
    response: nothing,
  },
  'POST /api/promotions/{promotion_id}/eligibilities/{id}/release': {
    summary: 'Release a claimed identifier',
    access,
    params: onRecord,
    /** With `user_id`, only that person's claim is released, and never a later one. */
    body: z.object({ user_id: id.optional() }).nullish(),
    response: one(eligibility),
  },
  'GET /api/promotions/{promotion_id}/users/check_eligibility/{identifier}': {
    summary: "An identifier's record. An unknown one gets 404, and one that is in use 422.",
    access,
    params: { ...inPromotion, identifier },
    response: one(eligibility),
  },
  'POST /api/promotions/{promotion_id}/eligibilities/validate': {
    summary: 'Check an identifier before registering. An unknown one gets 404, and a used one 422.',
    access: { who: 'anyone', flag: 'is_verification_enabled' },
    params: inPromotion,
    body: z.object({ identifier, email: text('Email', LIMITS.emailLength).optional() }),
    response: one(z.object({ prefill: rosterPrefill.nullable() })),
  },
});
export type EligibilityRoutes = typeof eligibilityRoutes;
