import type { Account } from '@brushwork/contracts/api/user-admin';
import type { ReactElement } from 'react';
import type { FormItem } from '../kit/form/field-list';
import { optionalDay, select } from '../kit/form/fields';
import { RecordForm } from '../kit/form/record-form';
import { type Identity, identityFields } from './account-fields';
import { api } from './api';
import { useShownAccount } from './shown-account';

type Settings = Identity & Pick<Account, 'time_zone' | 'backlog_date'>;

function participantFields(current: string | null): FormItem<Settings>[] {
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), ...(current ? [current] : [])]);
  return [
    {
      name: 'time_zone',
      label: 'Time zone',
      control: select<string | null>([
        { value: null, label: "The promotion's" },
        ...[...zones].map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') })),
      ]),
      hint: 'Decides when their day begins.',
      half: true,
    },
    {
      name: 'backlog_date',
      label: 'First day they can log',
      control: optionalDay,
      hint: "Empty means the program's first day.",
      half: true,
    },
  ];
}

export function SettingsTab(): ReactElement {
  const { id, promotion_id, profile, email, time_zone, backlog_date, revision } = useShownAccount();
  const { first_name, last_name } = profile;
  return (
    <RecordForm<Settings, Account>
      record={{ first_name, last_name, email, time_zone, backlog_date }}
      revision={revision}
      fields={[
        ...identityFields(
          'A change is mailed to the old address, and the new one gets a link to confirm.',
        ),
        ...(promotion_id ? participantFields(time_zone) : []),
      ]}
      save={(body) => api('PUT /api/users/{id}/account', { params: { id }, body })}
    />
  );
}
