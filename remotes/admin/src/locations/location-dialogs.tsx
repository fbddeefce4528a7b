import type { EditedLocation } from '@brushwork/contracts/api/location-editing';
import { LOCATION_LIMITS } from '@brushwork/contracts/locations';
import { Button, ConfirmDialog, Dialog } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { useAction } from '../kit/action-button';
import { select, text } from '../kit/form/fields';
import { FormDialog } from '../kit/form/form-dialog';
import { useManagedPromotion } from '../kit/managed-promotion';
import { locationOptions } from './options';
import { api, type Branch, childrenOf, type Outline } from './queries';

type Values = Pick<EditedLocation, 'name' | 'parent_location_id' | 'sequence'>;

interface LocationDialogProps {
  outline: Outline;
  /** The one to edit. Without it, a new one is added under `parentId`. */
  location?: Branch;
  parentId: number | null;
  onSaved: (saved: EditedLocation) => void;
  onClose: () => void;
}

/** It also moves a location, for those who would rather not drag. */
export function LocationDialog({
  outline,
  location,
  parentId,
  ...events
}: LocationDialogProps): ReactElement {
  const promotion_id = useManagedPromotion().id;
  const othersIn = (parent: number | null): Branch[] =>
    childrenOf(outline, parent).filter(({ id }) => id !== location?.id);
  const sequence = location
    ? childrenOf(outline, parentId).findIndex(({ id }) => id === location.id)
    : othersIn(parentId).length;
  return (
    <FormDialog<Values, EditedLocation>
      {...events}
      title={location ? `Edit ${location.name}` : 'Add a location'}
      record={{ name: location?.name ?? '', parent_location_id: parentId, sequence }}
      revision={location?.revision}
      fields={({ parent_location_id }) => [
        {
          name: 'name',
          label: 'Name',
          required: true,
          control: text({ maxLength: LOCATION_LIMITS.nameLength }),
        },
        {
          name: 'parent_location_id',
          label: 'Inside',
          half: true,
          control: select<number | null>([
            { value: null, label: 'Nothing: top level' },
            ...locationOptions(outline.roots, location?.id),
          ]),
          alsoSets: (parent) => ({ sequence: othersIn(parent).length }),
        },
        {
          name: 'sequence',
          label: 'Position',
          half: true,
          control: select([
            { value: 0, label: 'First' },
            ...othersIn(parent_location_id).map(({ name }, index) => ({
              value: index + 1,
              label: `After ${name}`,
            })),
          ]),
        },
      ]}
      save={(body) =>
        location
          ? api('PUT /api/promotions/{promotion_id}/locations/{id}', {
              params: { promotion_id, id: location.id },
              body,
            })
          : api('POST /api/promotions/{promotion_id}/locations', { params: { promotion_id }, body })
      }
      failure="Could not save Location"
    />
  );
}

export function DeleteDialog({
  location,
  onClose,
}: {
  location: Branch;
  onClose: () => void;
}): ReactElement {
  const { id, promotion_id, name, locations, people } = location;
  const remove = useAction(
    () =>
      api('DELETE /api/promotions/{promotion_id}/locations/{id}', {
        params: { promotion_id, id },
      }).finally(onClose),
    { success: `${name} was deleted.` },
  );
  if (locations.length > 0 || people > 0) {
    return (
      <Dialog
        open
        size="small"
        title={`${name} can't be deleted`}
        onClose={onClose}
        footer={<Button onClick={onClose}>OK</Button>}
      >
        <p>
          {locations.length > 0
            ? 'It has locations inside it. Move or delete them first.'
            : 'It has people in it. Move them to another location first, under Users.'}
        </p>
      </Dialog>
    );
  }
  return (
    <ConfirmDialog
      open
      danger
      title={`Delete ${name}?`}
      confirmLabel="Delete"
      busy={remove.isBusy}
      onConfirm={() => remove.run()}
      onClose={onClose}
    >
      <p>Roster records that name it are left without a location.</p>
    </ConfirmDialog>
  );
}
