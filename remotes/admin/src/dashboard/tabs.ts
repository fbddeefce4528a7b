import type { Promotion } from '@brushwork/contracts/api/promotions';
import {
  COORDINATOR_OR_ABOVE,
  hasRole,
  type Role,
  SUPER_USER_ROLES,
} from '@brushwork/contracts/roles';

export const DASHBOARD_PATH = '/coordinator/dashboard';

export interface DashboardTab {
  label: string;
  path: string;
  /** Whether the region selectors have no bearing on it. */
  ignoresPlace?: boolean;
}

const REPORTS: DashboardTab = { label: 'Reports', path: 'reports' };

export function tabsFor(role: Role, { flags }: Pick<Promotion, 'flags'>): DashboardTab[] {
  if (flags.is_launchpad && hasRole(role, SUPER_USER_ROLES)) return [REPORTS];
  const keepsRoster = flags.is_eligibility_displayed && hasRole(role, COORDINATOR_OR_ABOVE);
  const tabs = [
    { label: 'Stats', path: 'stats' },
    REPORTS,
    { label: 'Gallery Photos', path: 'export_gallery' },
    { label: 'Participants', path: 'participants' },
    flags.is_teams_enabled && { label: 'Teams', path: 'teams' },
    !flags.is_launchpad && { label: 'Promotional Tools', path: 'promotional_tools' },
    role !== 'Reseller' && { label: 'Flagged Posts', path: 'flagged_posts' },
    keepsRoster && { label: 'Eligibility', path: 'eligibility', ignoresPlace: true },
  ];
  return tabs.filter((tab) => tab !== false);
}
