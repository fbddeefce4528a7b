import { useLocation } from '@brushwork/shared/platform';
import { DASHBOARD_PATH } from '../dashboard/tabs';
import { useManagedPromotion } from '../kit/managed-promotion';

export interface RosterPaths {
  records: string;
  /** A record's screens are below this. */
  record: string;
  files: string;
  invite: string;
}

/** The same screens serve a Master's promotion pages and the dashboard's tab. */
export function useRosterPaths(): RosterPaths {
  const { id } = useManagedPromotion();
  if (useLocation().pathname.startsWith(DASHBOARD_PATH)) {
    const tab = `${DASHBOARD_PATH}/eligibility`;
    const invite = `${DASHBOARD_PATH}/promotional_tools/email/create?audience=roster`;
    return { records: tab, record: tab, files: `${tab}/files`, invite };
  }
  const base = `/promotion/${id}`;
  return {
    records: `${base}/eligibilities`,
    record: `${base}/eligibility`,
    files: `${base}/eligibilityfiles`,
    invite: `${DASHBOARD_PATH}/promotional_tools/email/create?audience=roster&promotion_id=${id}`,
  };
}
