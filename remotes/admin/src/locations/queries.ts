import type {
  EditedLocation,
  LocationEditingRoutes,
} from '@brushwork/contracts/api/location-editing';
import { createApi, useQuery } from '@brushwork/shared/platform';
import type { Loading } from '../kit/loaded';

export const api = createApi<LocationEditingRoutes>();

export interface Branch extends EditedLocation {
  locations: Branch[];
  /** Its own people, and those of all the locations below it. */
  peopleWithin: number;
}

export interface Outline {
  roots: Branch[];
  byId: ReadonlyMap<number, Branch>;
}

function nest(rows: EditedLocation[]): Outline {
  const byId = new Map<number, Branch>(
    rows.map((row) => [row.id, { ...row, locations: [], peopleWithin: 0 }]),
  );
  const parentOf = (branch: Branch): Branch | undefined => byId.get(branch.parent_location_id ?? 0);
  const roots: Branch[] = [];
  for (const branch of byId.values()) {
    (parentOf(branch)?.locations ?? roots).push(branch);
    for (let around: Branch | undefined = branch; around; around = parentOf(around)) {
      around.peopleWithin += branch.people;
    }
  }
  return { roots, byId };
}

export function childrenOf({ roots, byId }: Outline, parentId: number | null): Branch[] {
  return parentId === null ? roots : (byId.get(parentId)?.locations ?? []);
}

export function useOutline(promotion_id: number): Loading<Outline> {
  return useQuery({
    queryKey: ['admin', 'locations', promotion_id, 'outline'],
    queryFn: async () =>
      (
        await api('GET /api/promotions/{promotion_id}/locations/outline', {
          params: { promotion_id },
        })
      ).data,
    select: nest,
    staleTime: 0,
  });
}
