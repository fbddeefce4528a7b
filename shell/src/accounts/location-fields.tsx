import type { Location } from '@brushwork/contracts/api/locations';
import { SelectField } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import styles from './accounts.module.css';

/** From a top-level location down to the one with this id. */
export function pathTo(locations: readonly Location[], id: number | null): Location[] {
  for (const location of locations) {
    const rest = pathTo(location.locations, id);
    if (location.id === id || rest.length > 0) return [location, ...rest];
  }
  return [];
}

interface LocationFieldsProps {
  locations: readonly Location[];
  /** What the promotion calls each level, from the top. */
  labels: readonly string[];
  value: number | null;
  error: string | undefined;
  disabled?: boolean;
  onChange: (id: number | null) => void;
}

/** A list for each level, which appears once the level above it is chosen. */
export function LocationFields({
  locations,
  labels,
  value,
  error,
  disabled,
  onChange,
}: LocationFieldsProps): ReactElement | null {
  if (locations.length === 0) return null;
  const path = pathTo(locations, value);
  const levels = [locations, ...path.map((step) => step.locations)].filter(({ length }) => length);
  return (
    <div className={styles.pair}>
      {levels.map((options, depth) => {
        const parentId = path[depth - 1]?.id ?? null;
        return (
          <SelectField
            key={parentId}
            name={`location_${depth + 1}`}
            label={labels[depth] ?? 'Location'}
            required
            disabled={disabled}
            value={path[depth]?.id ?? ''}
            error={depth === levels.length - 1 ? error : undefined}
            onChange={(event) => onChange(Number(event.target.value) || parentId)}
          >
            <option value="">Choose…</option>
            {options.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
        );
      })}
    </div>
  );
}
