import type { Location, LocationRoutes } from '@brushwork/contracts/api/locations';
import { createApi, useQuery, useUser } from '@brushwork/shared/platform';

const api = createApi<LocationRoutes>();

/** The way down to a location, from its top-level ancestor. Empty if it is unknown. */
export function pathTo(roots: readonly Location[], id: number | null | undefined): Location[] {
  for (const location of roots) {
    if (location.id === id) return [location];
    const below = pathTo(location.locations, id);
    if (below.length > 0) return [location, ...below];
  }
  return [];
}

export interface Area {
  roots: Location[];
  /** The way down to the place that a local coordinator is held to. Empty for everybody else. */
  held: Location[];
  /** The locations at which the user's choice begins. */
  choices: Location[];
}

/** A promotion's locations as the signed-in user may choose among them. Empty while they load. */
export function useArea(promotionId: number): Area {
  const user = useUser();
  const { data: roots = [] } = useQuery({
    queryKey: ['admin', 'area', promotionId],
    queryFn: async () => {
      const params = { promotion_id: promotionId };
      return (await api('GET /api/promotions/{promotion_id}/locations', { params })).data;
    },
  });
  const own = pathTo(roots, user.location_id);
  if (user.role === 'Regional Coordinator') {
    return { roots, held: own.slice(0, 1), choices: own[0]?.locations ?? [] };
  }
  if (user.role === 'Location Coordinator') {
    return { roots, held: own, choices: own.at(-1)?.locations ?? [] };
  }
  return { roots, held: [], choices: roots };
}
