/** Roles that belong to one promotion and take part in it. */
export const PARTICIPANT_ROLES = [
  'User',
  'Coordinator',
  'Regional Coordinator',
  'Location Coordinator',
] as const;

/** Roles that belong to no promotion. */
export const STAFF_ROLES = ['Super Coordinator', 'Reseller', 'Poster', 'Master'] as const;

export const ROLES = [...PARTICIPANT_ROLES, ...STAFF_ROLES] as const;
export type Role = (typeof ROLES)[number];

export const SUPER_USER_ROLES = ['Super Coordinator', 'Reseller'] as const;

/** Roles that see a whole promotion on the dashboard. */
export const COORDINATOR_OR_ABOVE = ['Coordinator', ...SUPER_USER_ROLES, 'Master'] as const;

/** Roles that see only the people of their own region or location. */
export const LOCAL_COORDINATOR_ROLES = ['Regional Coordinator', 'Location Coordinator'] as const;

export const DASHBOARD_ROLES = [...COORDINATOR_OR_ABOVE, ...LOCAL_COORDINATOR_ROLES] as const;

export function hasRole(role: Role, group: readonly Role[]): boolean {
  return group.includes(role);
}
