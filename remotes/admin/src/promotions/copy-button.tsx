import type { PromotionSettings } from '@brushwork/contracts/api/promotion-setup';
import { useNavigate } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { day, select, text } from '../kit/form/fields';
import { FormButton } from '../kit/form/form-dialog';
import { Note } from '../kit/screen';
import { optionsFrom, useOrganizations } from '../organizations/queries';
import { api } from './queries';

export function CopyButton({ settings }: { settings: PromotionSettings }): ReactElement {
  const { id, name, subdomain, starts_on, organization_id } = settings;
  const navigate = useNavigate();
  const organizations = useOrganizations().data;
  return (
    <FormButton
      label="Copy promotion"
      variant="secondary"
      title={`Copy ${name}`}
      saveLabel="Make the copy"
      success="Copied! This is the new promotion."
      record={{
        name: `Copy of ${name}`,
        subdomain: `${subdomain}-copy`,
        starts_on,
        organization_id,
      }}
      fields={[
        { name: 'name', label: 'Name', control: text(), required: true },
        { name: 'subdomain', label: 'Subdomain', control: text(), required: true },
        organizations !== undefined && {
          name: 'organization_id',
          label: 'Organization',
          control: select(optionsFrom(organizations)),
        },
        {
          name: 'starts_on',
          label: 'First day',
          control: day,
          hint: 'All other dates move with it.',
          required: true,
        },
      ]}
      save={(values) => api('POST /api/promotions/copy', { body: { ...values, id } })}
      onSaved={(copy) => navigate(`/promotion/${copy.id}`)}
    >
      {() => (
        <Note>
          The copy has the same set-up and locations, but no participants, coordinators or roster.
        </Note>
      )}
    </FormButton>
  );
}
