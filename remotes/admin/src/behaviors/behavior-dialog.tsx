import type { EditableBehavior } from '@brushwork/contracts/api/behavior-editing';
import type { Competition } from '@brushwork/contracts/api/promotions';
import { BEHAVIOR_LIMITS } from '@brushwork/contracts/program';
import type { ReactElement } from 'react';
import { playText } from '../competitions/wording';
import type { FormItem } from '../kit/form/field-list';
import { longText, optionalDay, text } from '../kit/form/fields';
import { FormDialog } from '../kit/form/form-dialog';
import { useManagedPromotion } from '../kit/managed-promotion';
import { api } from './api';

type BehaviorValues = Pick<EditableBehavior, 'name' | 'description' | 'start' | 'end'>;

const BLANK_BEHAVIOR: BehaviorValues = { name: '', description: '', start: null, end: null };

const fieldsFor = (competition: Competition | undefined): FormItem<BehaviorValues>[] => [
  {
    name: 'name',
    label: 'Name',
    required: true,
    control: text({ maxLength: BEHAVIOR_LIMITS.nameLength }),
  },
  {
    name: 'description',
    label: 'Description',
    control: longText({ rows: 3, maxLength: BEHAVIOR_LIMITS.descriptionLength }),
  },
  !!competition && {
    name: 'start',
    label: 'Start date',
    hint: `${playText(competition)}.`,
    required: true,
    half: true,
    control: optionalDay,
    // A one-day behaviour stays one day long.
    alsoSets: (day, { start, end }) => (end === null || end === start ? { end: day } : {}),
  },
  !!competition && {
    name: 'end',
    label: 'End date',
    hint: 'Left empty, it is the start.',
    half: true,
    control: optionalDay,
  },
];

interface BehaviorDialogProps {
  /** Undefined for a new one. */
  behavior: EditableBehavior | undefined;
  /** Undefined for a default. */
  competition: Competition | undefined;
  onClose: () => void;
}

export function BehaviorDialog({
  behavior,
  competition,
  onClose,
}: BehaviorDialogProps): ReactElement {
  const promotion_id = useManagedPromotion().id;
  return (
    <FormDialog<BehaviorValues, EditableBehavior>
      title={behavior ? 'Edit behavior' : 'Add behavior'}
      record={behavior ?? BLANK_BEHAVIOR}
      revision={behavior?.revision}
      fields={fieldsFor(competition)}
      failure="Could not save Behavior"
      save={(body) =>
        behavior
          ? api('PUT /api/promotions/{promotion_id}/behaviors/{id}', {
              params: { promotion_id, id: behavior.id },
              body,
            })
          : api('POST /api/promotions/{promotion_id}/behaviors', {
              params: { promotion_id },
              body: { ...body, competition_id: competition?.id },
            })
      }
      onClose={onClose}
    />
  );
}
