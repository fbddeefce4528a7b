import type { Location } from '@brushwork/contracts/api/locations';
import { PATH_SEPARATOR } from '@brushwork/contracts/locations';
import type { Option } from '../kit/form/fields';

interface Nested extends Pick<Location, 'id' | 'name'> {
  locations: readonly Nested[];
}

/** Every location by its full name, in the tree's order. `without` leaves out one and all below it. */
export function locationOptions(
  roots: readonly Nested[],
  without?: number,
  above = '',
): Option<number>[] {
  return roots
    .filter(({ id }) => id !== without)
    .flatMap(({ id, name, locations }) => [
      { value: id, label: above + name },
      ...locationOptions(locations, without, above + name + PATH_SEPARATOR),
    ]);
}
