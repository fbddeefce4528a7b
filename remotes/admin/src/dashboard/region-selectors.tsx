import { SelectField } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { pathTo, useArea } from '../kit/locations';
import { useManagedPromotion } from '../kit/managed-promotion';
import { usePlace } from '../kit/place';

/** One list for each level of the tree, down to just below the place chosen. */
export function RegionSelectors(props: { onChoose: (location?: number) => void }): ReactElement {
  const promotion = useManagedPromotion();
  const { roots, held } = useArea(promotion.id);
  const chosen = pathTo(roots, usePlace().location);
  const path = held.every(({ id }, depth) => chosen[depth]?.id === id) ? chosen : held;
  const levels = [roots, ...path.map(({ locations }) => locations)];

  return (
    <>
      {levels.map((locations, depth) => {
        const isHeld = depth < held.length;
        const parentId = path[depth - 1]?.id;
        const offered = isHeld ? held.slice(depth, depth + 1) : locations;
        return (
          offered.length > 0 && (
            <SelectField
              key={parentId ?? 'top'}
              label={promotion.location_labels[depth] ?? `Location level ${depth + 1}`}
              value={path[depth]?.id ?? ''}
              disabled={isHeld}
              onChange={({ target }) => props.onChoose(Number(target.value) || parentId)}
            >
              {!isHeld && <option value="">All</option>}
              {offered.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </SelectField>
          )
        );
      })}
    </>
  );
}
