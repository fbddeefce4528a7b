export const SIGN_ON_METHODS = ['oidc', 'saml', 'portal'] as const;
export type SignOnMethod = (typeof SIGN_ON_METHODS)[number];

export const EXTRA_TYPES = ['string', 'integer', 'boolean', 'date'] as const;
export type ExtraType = (typeof EXTRA_TYPES)[number];

/** All that a provider's claims may fill. A role is never among them. */
export const EXTRA_PATHS = [
  'User:udfs',
  'User:email',
  'User:location',
  'User:eligibility_identifier',
  'Profile:first_name',
  'Profile:last_name',
  'Profile:time_zone',
  'Profile:gender',
  'Profile:birthday',
  'Profile:phone',
  'Profile:address',
] as const;
export type ExtraPath = (typeof EXTRA_PATHS)[number];

export const NEW_EXTRA = { data_type: 'string', path: 'User:udfs' } as const;

/** Why a visitor came back from a provider without being signed in. */
export const SIGN_ON_PROBLEMS = ['expired', 'denied', 'refused', 'unreachable'] as const;
export type SignOnProblem = (typeof SIGN_ON_PROBLEMS)[number];

/** The shell's screen at which every trip to a provider ends. */
export const SIGN_ON_PATH = '/sign-on';

export const SIGN_ON_LIMITS = {
  addressLength: 2000,
  nameLength: 255,
  secretLength: 1000,
  certificatesLength: 20_000,
  metadataLength: 200_000,
  claims: 200,
  claimLength: 1000,
  extras: 50,
} as const;
