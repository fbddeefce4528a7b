export const ROSTER_LIMITS = { identifierLength: 100, records: 1_000_000, files: 100 } as const;

/** What a column of a roster file can hold. */
export const ROSTER_FIELDS = [
  'identifier',
  'first_name',
  'last_name',
  'full_name',
  'email',
  'region',
  'location',
] as const;
export type RosterField = (typeof ROSTER_FIELDS)[number];

export function rosterFieldNames(identifierLabel: string): Record<RosterField, string> {
  return {
    identifier: identifierLabel,
    first_name: 'First name',
    last_name: 'Last name',
    full_name: 'Full name',
    email: 'Email',
    region: 'Top-level location',
    location: 'Location',
  };
}

export const FILE_STATUSES = ['new', 'processing', 'completed', 'failed', 'canceled'] as const;
export type FileStatus = (typeof FILE_STATUSES)[number];
