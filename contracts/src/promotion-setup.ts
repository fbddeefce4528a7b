export const SETUP_LIMITS = {
  nameLength: 120,
  labelLength: 40,
  subdomainLength: 63,
  coordinators: 200,
  emailDomains: 50,
  patternLength: 300,
  helpLength: 500,
} as const;

/** In days. */
export const PROGRAM_LENGTHS = [42, 56] as const;

export function defaultGoal(weeks: number): number {
  return { 6: 450, 8: 600 }[weeks] ?? 100 * weeks - 100;
}

export const NEW_ORGANIZATION = {
  password_min_length: 8,
  password_max_length: 20,
  password_min_letters: 1,
  password_min_numbers: 1,
  password_min_symbols: 1,
};
