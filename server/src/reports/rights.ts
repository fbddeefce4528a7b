import { COORDINATOR_OR_ABOVE, hasRole, type Role } from '@brushwork/contracts/roles';
import { forbidden } from '../platform/errors';
import type { ReportRecord } from './tables';

/** Overwriting takes the same right. A parent promotion's report counts as a default one here. */
export function mayDelete(role: Role, report: ReportRecord, promotionId: number): boolean {
  if (role === 'Master') return true;
  const isOwn = report.is_custom && report.promotion_id === promotionId;
  return isOwn && !report.created_by_master && hasRole(role, COORDINATOR_OR_ABOVE);
}

export function requireSqlRight(role: Role): void {
  if (role !== 'Master') throw forbidden('Only a Master can write SQL reports.');
}
