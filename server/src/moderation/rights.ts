import { hasRole, type Role } from '@brushwork/contracts/roles';
import { type UserRecord, users } from '../users/tables';
import type { ReportState } from './columns';

const COORDINATORS: readonly Role[] = [
  'Coordinator',
  'Regional Coordinator',
  'Location Coordinator',
  'Super Coordinator',
];
export const EXPERT_ROLES: readonly Role[] = ['Poster', 'Master'];
export const MODERATOR_ROLES: readonly Role[] = [...COORDINATORS, ...EXPERT_ROLES];

/** The columns of an author that decide what others may do with their posts and art. */
export const authorColumns = {
  id: users.id,
  role: users.role,
  is_wall_expert: users.is_wall_expert,
  location_id: users.location_id,
};
export type Author = Pick<UserRecord, keyof typeof authorColumns>;

/** Someone looking at what others have posted. */
export interface Judge {
  user: Author;
  /** Whose posts they moderate: everybody's, or those of the people in these locations. */
  remit: 'everybody' | readonly number[];
}

export interface Rights {
  moderate: boolean;
  /** False only for something flagged. */
  view: boolean;
  delete: boolean;
  report: boolean;
  unreport: boolean;
}

export function isWallExpert(user: Pick<UserRecord, 'role' | 'is_wall_expert'>): boolean {
  return user.is_wall_expert || hasRole(user.role, EXPERT_ROLES);
}

/** The permission table, for posts, comments and art. */
export function rightsOver({ user, remit }: Judge, item: ReportState, author: Author): Rights {
  const isOwn = author.id === user.id;
  const moderate = remit === 'everybody' || remit.some((id) => id === author.location_id);
  const isReportable = !item.is_flagged && !isOwn && !isWallExpert(author);
  return {
    moderate,
    view: !item.is_flagged || isOwn || moderate,
    delete: (isOwn || moderate) && (!isWallExpert(author) || isWallExpert(user)),
    report:
      isReportable && !hasRole(user.role, COORDINATORS) && !item.reported_by.includes(user.id),
    unreport: item.is_flagged && (moderate || item.flagged_by === user.id),
  };
}
