import type { Location, LocationRoutes } from '@brushwork/contracts/api/locations';
import { createApi, usePromotion, useQuery } from '@brushwork/shared/platform';
import { SelectField } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { QueryFallback } from '../loading/query-fallback';

const api = createApi<LocationRoutes>();

/** Every location, each after its parent and named by its whole path. */
function flatten(locations: readonly Location[], above = ''): Location[] {
  return locations.flatMap((location) => {
    const name = above + location.name;
    return [{ ...location, name }, ...flatten(location.locations, `${name} › `)];
  });
}

interface LocationFilterProps {
  value: number | undefined;
  onChange: (id: number | undefined) => void;
  /** Offers only the locations that have others below them. */
  parentsOnly: boolean;
}

export function LocationFilter(props: LocationFilterProps): ReactElement | null {
  const { value, onChange, parentsOnly } = props;
  const { id, location_labels } = usePromotion();
  const params = { promotion_id: id };
  const tree = useQuery({
    queryKey: ['studio', 'leaderboard-locations'],
    queryFn: () => api('GET /api/promotions/{promotion_id}/locations', { params }),
  });
  const options = flatten(tree.data?.data ?? []).filter(
    ({ locations }) => !parentsOnly || locations.length > 0,
  );

  if (!tree.data && tree.error) return <QueryFallback what="Locations" queries={[tree]} />;
  if (tree.data && options.length === 0) return null;
  return (
    <SelectField
      label={location_labels[0] ?? 'Location'}
      value={value ?? ''}
      onChange={(event) => onChange(Number(event.target.value) || undefined)}
    >
      <option value="">All</option>
      {options.map((option) => (
        <option key={option.id} value={option.id}>
          {option.name}
        </option>
      ))}
    </SelectField>
  );
}
