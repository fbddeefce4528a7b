import type { Report, ReportInput, ReportLayout } from '@brushwork/contracts/api/reports';
import { REPORT_LIMITS } from '@brushwork/contracts/reports';
import { Alert, Button } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import type { FormItem } from '../kit/form/field-list';
import { longText, text } from '../kit/form/fields';
import { FormDialog } from '../kit/form/form-dialog';
import { useManagedPromotion } from '../kit/managed-promotion';
import { api } from './queries';

type Naming = Pick<ReportInput, 'name' | 'description'>;

const FIELDS: FormItem<Naming>[] = [
  {
    name: 'name',
    label: 'Name',
    required: true,
    control: text({ maxLength: REPORT_LIMITS.nameLength }),
  },
  {
    name: 'description',
    label: 'Description',
    control: longText({ rows: 2, maxLength: REPORT_LIMITS.descriptionLength }),
  },
];

interface SaveButtonsProps {
  /** The saved report, as it was when the editing began. */
  original?: Report;
  layout: ReportLayout;
  /** Shows what is wrong with the layout, and says whether it is fit to save. */
  check: () => boolean;
  /** A new report can't keep the columns that this promotion lacks. */
  isOffered: (field: string) => boolean;
  onSaved: (report: Report) => void;
}

export function SaveButtons({
  original,
  layout,
  check,
  isOffered,
  onSaved,
}: SaveButtonsProps): ReactElement {
  const promotion_id = useManagedPromotion().id;
  const [saving, setSaving] = useState<'over' | 'new'>();
  const open = (how: 'over' | 'new') => (): void => setSaving(check() ? how : undefined);
  const dialog = {
    fields: FIELDS,
    failure: 'Report could not be saved.',
    onSaved,
    onClose: () => setSaving(undefined),
  };

  return (
    <>
      {original?.can_delete && (
        <Button variant="secondary" onClick={open('over')}>
          Save
        </Button>
      )}
      <Button variant="secondary" onClick={open('new')}>
        {original ? 'Save as new' : 'Save'}
      </Button>
      {saving === 'over' && original && (
        <FormDialog<Naming, Report>
          {...dialog}
          title="Save this report"
          record={{ name: original.name, description: original.description }}
          revision={original.revision}
          save={(naming) =>
            api('PUT /api/promotions/{promotion_id}/reports/{id}', {
              params: { promotion_id, id: original.id },
              body: { ...naming, ...layout },
            })
          }
        >
          {() =>
            !original.is_custom && (
              <Alert kind="warning">
                This is a default report, so it changes for every promotion.
              </Alert>
            )
          }
        </FormDialog>
      )}
      {saving === 'new' && (
        <FormDialog<Naming, Report>
          {...dialog}
          title="Save a new report"
          record={{ name: '', description: '' }}
          save={(naming) =>
            api('POST /api/promotions/{promotion_id}/reports', {
              params: { promotion_id },
              body: { ...naming, ...layout, fields: layout.fields.filter(isOffered) },
            })
          }
        />
      )}
    </>
  );
}
