import { z } from 'zod';
import { FOR_MASTERS } from '../access';
import { PROMOTION_FLAGS } from '../flags';
import { PROGRAM_LENGTHS, SETUP_LIMITS } from '../promotion-setup';
import { ROLES } from '../roles';
import { defineRoutes } from '../route';
import { THEME_NAMES } from '../themes';
import { emailAddress } from './profiles';
import { PROMOTION_PHASES } from './promotion-list';
import { promotion } from './promotions';
import { day, id, nothing, one, requiredText, revision, text } from './schemas';
import { optionalText, wholeNumber } from './setup-fields';

const HOST_LABEL = '[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?';
const HOST_NAME = new RegExp(`^(${HOST_LABEL}\\.)+[a-z]([a-z0-9-]{0,61}[a-z0-9])?$`);
const isHostName = (name: string): boolean => name.length <= 253 && HOST_NAME.test(name);

export const subdomain = requiredText('Subdomain', SETUP_LIMITS.subdomainLength)
  .toLowerCase()
  .regex(
    new RegExp(`^${HOST_LABEL}$`),
    'Use only letters, numbers and dashes, with no dash at either end.',
  );

const programDay = day.refine(
  (value) => value >= '2000' && value < '2100',
  'Choose a day between the years 2000 and 2099.',
);

const label = requiredText('Label', SETUP_LIMITS.labelLength);

const storeLink = optionalText('Link', 500).refine(
  (link) => link === null || (/^https:\/\/[!-~]+$/.test(link) && z.url().safeParse(link).success),
  'A link must be an address that starts with https://.',
);

/** A list, or text with commas between its entries. Blank and repeated entries are dropped. */
function textList(name: string, max: number): z.ZodType<string[], string | string[]> {
  return z
    .union([z.string().transform((all) => all.split(',')), z.array(z.string())])
    .transform((entries) => [
      ...new Set(entries.map((entry) => entry.trim().toLowerCase()).filter(Boolean)),
    ])
    .refine((entries) => entries.length <= max, `Give ${max} ${name} or fewer.`);
}

const settingsInput = z.object({
  name: requiredText('Name', SETUP_LIMITS.nameLength),
  program_name: requiredText('Program name', 60),
  organization_id: id,
  is_parent: z.boolean(),
  parent_promotion_id: id.nullable(),
  subdomain,
  domain: optionalText('Domain', 253)
    .transform((name) => name?.toLowerCase() ?? null)
    .refine(
      (name) => name === null || isHostName(name),
      'A domain looks like wellness.example.com, with no https:// or path.',
    ),
  theme: z.enum(THEME_NAMES),
  logo_file_id: z.uuid().nullable(),

  time_zone: requiredText('Time zone', 64),
  starts_on: programDay,
  program_length: z.literal(PROGRAM_LENGTHS, 'A program lasts 42 days (6 weeks) or 56 (8 weeks).'),
  launch_on: programDay,
  registration_starts_on: programDay,
  registration_ends_on: programDay,
  logging_ends_on: programDay,
  disabled_on: programDay.nullable(),

  pilot_password: optionalText('Pilot password', 100),
  is_registration_closed: z.boolean(),
  max_participants: wholeNumber('Seats', 1, 10_000_000).nullable(),
  allowed_email_domains: textList('domains', SETUP_LIMITS.emailDomains)
    .transform((names) => names.map((name) => name.replace(/^@/, '')))
    .refine((names) => names.every(isHostName), 'Each domain must look like example.com.'),
  coordinators: textList('coordinators', SETUP_LIMITS.coordinators).refine(
    (addresses) => addresses.every((address) => emailAddress.safeParse(address).success),
    'Email must look like name@example.com.',
  ),

  default_goal: wholeNumber('Goal', 10, 10_000),
  max_activities_day: wholeNumber('Activities a day', 1, 20),
  entry_points: wholeNumber('Points for an activity', 1, 1000),
  trivia_points: wholeNumber('Points for a quiz', 0, 1000),
  bonus_points: wholeNumber('Points for a bonus', 1, 1000),
  works_point_value: wholeNumber('Cost of a painting', 20, 10_000),
  collection_id: id.nullable(),
  default_competition_collection_id: id.nullable(),

  attraction_label: label,
  attraction_label_plural: label,
  friend_label: label,
  friend_label_plural: label,
  point_label: label,
  point_label_plural: label,
  level_label: label,
  level_label_plural: label,
  wall_label: label,
  wall_label_plural: label,
  location_labels: z.array(label).min(1, 'Give at least one label.').max(10),

  android_app_link: storeLink,
  ios_app_link: storeLink,
  /** Flags that are left out stay as they are. */
  flags: z.partialRecord(z.enum(PROMOTION_FLAGS), z.boolean()),
});

const promotionChanges = settingsInput.partial().extend({ revision: revision.optional() });
export type PromotionChanges = z.infer<typeof promotionChanges>;
export type PromotionChangesInput = z.input<typeof promotionChanges>;

const newPromotion = settingsInput
  .partial()
  .required({ name: true, subdomain: true, starts_on: true, program_length: true })
  .extend({
    /** Without `organization_id`: makes this organization too. */
    organization_name: requiredText('Organization name', SETUP_LIMITS.nameLength).optional(),
    reseller_id: id.optional(),
    /** Without `reseller_id`: makes this reseller for the new organization. */
    reseller_name: requiredText('Reseller name', SETUP_LIMITS.nameLength).optional(),
  });
export type NewPromotionInput = z.infer<typeof newPromotion>;

const promotionCopy = settingsInput
  .pick({ name: true, subdomain: true, starts_on: true, organization_id: true })
  .partial()
  .extend({ id });
export type PromotionCopy = z.infer<typeof promotionCopy>;

/** All that a Master can change. */
export const editableSettings = promotion
  .omit({
    organization: true,
    accent_color: true,
    logo: true,
    current_date: true,
    current_week: true,
    current_competition: true,
    has_launched: true,
    has_started: true,
    has_ended: true,
    has_logging_ended: true,
    is_disabled: true,
  })
  .extend({
    organization_id: id,
    is_parent: z.boolean(),
    domain: z.string().nullable(),
    theme: z.enum(THEME_NAMES),
    logo_file_id: z.uuid().nullable(),
    pilot_password: z.string().nullable(),
    is_registration_closed: z.boolean(),
    max_participants: z.number().nullable(),
    allowed_email_domains: z.array(z.string()),
    /** The addresses that were added, and those of everyone else who holds the role. */
    coordinators: z.array(z.string()),
    collection_id: id.nullable(),
    default_competition_collection_id: id.nullable(),
    android_app_link: z.string().nullable(),
    ios_app_link: z.string().nullable(),
  });

export const promotionSettings = editableSettings.extend({
  revision,
  /** The built-in promotion that holds the starter set. */
  is_default: z.boolean(),
  url: z.string(),
  phase: z.enum(PROMOTION_PHASES),
  participants_count: z.number(),
  locations_count: z.number(),
  competitions_count: z.number(),
  eligibilities_count: z.number(),
});
export type PromotionSettings = z.infer<typeof promotionSettings>;

export const listedCoordinator = z.object({
  email: z.string(),
  /** Null until someone registers with the address. */
  user: z
    .object({ id, name: z.string(), role: z.enum(ROLES), is_verified: z.boolean() })
    .nullable(),
});
export type ListedCoordinator = z.infer<typeof listedCoordinator>;

const settings = one(promotionSettings);
const params = { id: 'promotion' } as const;

export const promotionSetupRoutes = defineRoutes({
  'GET /api/promotions/default': {
    summary: 'The built-in promotion that holds the starter set',
    access: FOR_MASTERS,
    response: settings,
  },
  'GET /api/promotions/{id}/settings': {
    summary: "A promotion's whole set-up",
    access: FOR_MASTERS,
    params,
    response: settings,
  },
  'GET /api/promotions/{id}/coordinators': {
    summary: "A promotion's coordinator addresses, with the accounts that have them",
    access: FOR_MASTERS,
    params,
    response: one(z.array(listedCoordinator)),
  },
  'GET /api/promotions/collection_choices': {
    summary: 'The style collections that a promotion can be given: those that have a style',
    access: FOR_MASTERS,
    response: one(z.array(z.object({ id, name: z.string() }))),
  },
  'GET /api/promotions/address': {
    summary: 'The address that a subdomain would give a new promotion, or why it cannot have it',
    access: FOR_MASTERS,
    query: z.object({ subdomain: text('Subdomain', 200) }),
    response: one(z.object({ url: z.string().nullable(), problem: z.string().nullable() })),
  },
  'POST /api/promotions': {
    summary: 'Create a promotion',
    access: FOR_MASTERS,
    body: newPromotion,
    response: settings,
    status: 201,
  },
  'PUT /api/promotions/{id}': {
    summary: 'Change a promotion',
    access: FOR_MASTERS,
    params,
    body: promotionChanges,
    response: settings,
  },
  'POST /api/promotions/{id}/make_parent': {
    summary: 'Make a promotion a parent',
    access: FOR_MASTERS,
    params,
    response: settings,
  },
  'POST /api/promotions/copy': {
    summary: "Copy a promotion's set-up",
    access: FOR_MASTERS,
    body: promotionCopy,
    response: settings,
    status: 201,
  },
  'GET /api/promotions/clear_cache': {
    summary: 'Forget the set-up that this server has cached. No data changes',
    access: FOR_MASTERS,
    query: z.object({ all: z.stringbool().optional() }),
    response: nothing,
  },
});
export type PromotionSetupRoutes = typeof promotionSetupRoutes;
