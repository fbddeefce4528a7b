import type { ItemDropTarget } from 'react-aria-components';
import { api, type Branch, childrenOf, type Outline } from './queries';

/** Saves a drop: onto a location puts it inside, and between two puts it beside them. */
export function saveDrop(
  outline: Outline,
  moved: Branch,
  target: Branch,
  position: ItemDropTarget['dropPosition'],
): Promise<unknown> {
  const parent_location_id = position === 'on' ? target.id : target.parent_location_id;
  const others = childrenOf(outline, parent_location_id)
    .map(({ id }) => id)
    .filter((id) => id !== moved.id);
  const beside = others.indexOf(target.id) + (position === 'after' ? 1 : 0);
  const sequence = position === 'on' ? others.length : beside;

  if (parent_location_id === moved.parent_location_id) {
    return api('POST /api/locations/reorder', {
      body: { sequence: others.toSpliced(sequence, 0, moved.id) },
    });
  }
  return api('PUT /api/promotions/{promotion_id}/locations/{id}', {
    params: { promotion_id: moved.promotion_id, id: moved.id },
    body: { parent_location_id, sequence, revision: moved.revision },
  });
}
