import type {
  PromotionChangesInput,
  PromotionSettings,
} from '@brushwork/contracts/api/promotion-setup';
import type { ReactElement } from 'react';
import { type FormItem, isField } from '../../kit/form/field-list';
import { type FormExtras, RecordForm } from '../../kit/form/record-form';
import type { RecordFormOptions } from '../../kit/form/use-record-form';
import { saveSettings } from '../queries';

interface SettingsFormProps
  extends FormExtras<PromotionSettings>,
    Pick<RecordFormOptions<PromotionSettings, PromotionSettings>, 'onSaved'> {
  settings: PromotionSettings;
  fields: (values: PromotionSettings) => FormItem<PromotionSettings>[];
}

/** Edits some of a promotion's settings, and sends only those. */
export function SettingsForm({ settings, fields, ...rest }: SettingsFormProps): ReactElement {
  function changesIn(values: PromotionSettings): PromotionChangesInput {
    const names = fields(values)
      .filter(isField)
      .map(({ name }) => name);
    return Object.fromEntries([...names, 'revision' as const].map((name) => [name, values[name]]));
  }
  return (
    <RecordForm
      {...rest}
      record={settings}
      revision={settings.revision}
      fields={fields}
      save={(values) => saveSettings(settings, changesIn(values))}
      failure="An error occurred while saving!"
      invalidToast="Form isn't valid."
    />
  );
}
