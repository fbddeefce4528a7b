import type { TeamManagementRoutes } from '@brushwork/contracts/api/team-management';
import { COORDINATOR_OR_ABOVE, hasRole } from '@brushwork/contracts/roles';
import { createApi, useUser } from '@brushwork/shared/platform';

export const api = createApi<TeamManagementRoutes>();

export interface TeamParams {
  promotion_id: number;
  team_id: number;
}

/** A team may have members in several places, so local coordinators only look. */
export function useManagesTeams(): boolean {
  return hasRole(useUser().role, COORDINATOR_OR_ABOVE);
}
