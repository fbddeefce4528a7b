import { z } from 'zod';
import { FOR_MASTERS } from '../access';
import { LIMITS } from '../limits';
import { SETUP_LIMITS } from '../promotion-setup';
import { defineRoutes } from '../route';
import { id, idText, one, page, pageQuery, requiredText, revision, searchText } from './schemas';
import { optionalText, wholeNumber } from './setup-fields';

export const reseller = z.object({
  id,
  name: z.string(),
  organizations_count: z.number(),
  promotions_count: z.number(),
  revision,
});
export type Reseller = z.infer<typeof reseller>;

const flags = z.object({ enable_account_lockouts: z.boolean(), allow_autocomplete: z.boolean() });

export const organization = z.object({
  id,
  name: z.string(),
  reseller_id: id,
  reseller: z.object({ id, name: z.string() }),
  password_min_length: z.number(),
  password_max_length: z.number(),
  password_min_letters: z.number(),
  password_min_numbers: z.number(),
  password_min_symbols: z.number(),
  password_regular_expression_string: z.string().nullable(),
  password_help_message: z.string().nullable(),
  is_staywell: z.boolean(),
  flags,
  /** It holds the built-in default promotion, and staff follow its password rules. */
  is_default: z.boolean(),
  promotions_count: z.number(),
  revision,
});
export type Organization = z.infer<typeof organization>;

const organizationInput = z.object({
  name: requiredText('Name', SETUP_LIMITS.nameLength),
  reseller_id: id,
  password_min_length: wholeNumber('Minimum length', 6, LIMITS.passwordLength),
  password_max_length: wholeNumber('Maximum length', 6, LIMITS.passwordLength),
  password_min_letters: wholeNumber('Letters', 0, LIMITS.passwordLength),
  password_min_numbers: wholeNumber('Numbers', 0, LIMITS.passwordLength),
  password_min_symbols: wholeNumber('Symbols', 0, LIMITS.passwordLength),
  password_regular_expression_string: optionalText('Pattern', SETUP_LIMITS.patternLength),
  password_help_message: optionalText('Help message', SETUP_LIMITS.helpLength),
  is_staywell: z.boolean(),
  flags: flags.partial(),
});
const organizationChanges = organizationInput.partial().extend({ revision: revision.optional() });
export type OrganizationChanges = z.infer<typeof organizationChanges>;

const READERS = { who: ['Master', 'Reseller'], anyHost: true } as const;

export const organizationRoutes = defineRoutes({
  'GET /api/resellers': {
    summary: 'The resellers, by name',
    access: FOR_MASTERS,
    query: z.object({ search: searchText, ...pageQuery(20) }),
    response: page(reseller),
  },
  'GET /api/resellers/{id}': {
    summary: 'One reseller',
    access: FOR_MASTERS,
    params: { id: idText },
    response: one(reseller),
  },
  'POST /api/resellers': {
    summary: 'Create a reseller',
    access: FOR_MASTERS,
    body: z.object({ name: requiredText('Name', SETUP_LIMITS.nameLength) }),
    response: one(reseller),
    status: 201,
  },
  'PUT /api/resellers/{id}': {
    summary: 'Rename a reseller',
    access: FOR_MASTERS,
    params: { id: idText },
    body: z.object({
      name: requiredText('Name', SETUP_LIMITS.nameLength),
      revision: revision.optional(),
    }),
    response: one(reseller),
  },
  'GET /api/organizations': {
    summary: 'The organizations, by name. A Reseller gets their own',
    access: READERS,
    query: z.object({ search: searchText, reseller_id: idText.optional(), ...pageQuery(20) }),
    response: page(organization),
  },
  'GET /api/organizations/{id}': {
    summary: 'One organization',
    access: READERS,
    params: { id: idText },
    response: one(organization),
  },
  'POST /api/organizations': {
    summary: 'Create an organization',
    access: FOR_MASTERS,
    body: organizationInput.partial().required({ name: true, reseller_id: true }),
    response: one(organization),
    status: 201,
  },
  'PUT /api/organizations/{id}': {
    summary: 'Change an organization',
    access: FOR_MASTERS,
    params: { id: idText },
    body: organizationChanges,
    response: one(organization),
  },
});
export type OrganizationRoutes = typeof organizationRoutes;
