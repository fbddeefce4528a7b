import { useLocation } from '@brushwork/shared/platform';
import { useManagedPromotion } from '../kit/managed-promotion';

const DASHBOARD = '/coordinator/dashboard';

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
  if (useLocation().pathname.startsWith(DASHBOARD)) {
    const tab = `${DASHBOARD}/eligibility`;
    const invite = `${DASHBOARD}/promotional_tools/email/create?audience=roster`;
    return { records: tab, record: tab, files: `${tab}/files`, invite };
  }
  const base = `/promotion/${id}`;
  return {
    records: `${base}/eligibilities`,
    record: `${base}/eligibility`,
    files: `${base}/eligibilityfiles`,
    invite: `${DASHBOARD}/promotional_tools/email/create?audience=roster&promotion_id=${id}`,
  };
}
