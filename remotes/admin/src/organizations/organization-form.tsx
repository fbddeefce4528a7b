import type { Organization, Reseller } from '@brushwork/contracts/api/organizations';
import { LIMITS } from '@brushwork/contracts/limits';
import { NEW_ORGANIZATION, SETUP_LIMITS } from '@brushwork/contracts/promotion-setup';
import { toast, useNavigate } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import type { FormItem } from '../kit/form/field-list';
import { checkbox, number, optionalText, select, text } from '../kit/form/fields';
import { RecordForm } from '../kit/form/record-form';
import { useIdInAddress } from './address-filter';
import { api, optionsFrom } from './queries';

type Values = Omit<
  Organization,
  'id' | 'reseller' | 'flags' | 'is_default' | 'promotions_count' | 'revision'
> &
  Organization['flags'];

const BLANK: Omit<Values, 'reseller_id'> = {
  ...NEW_ORGANIZATION,
  name: '',
  password_regular_expression_string: null,
  password_help_message: null,
  is_staywell: false,
  enable_account_lockouts: true,
  allow_autocomplete: true,
};

const count = number({ min: 0, max: LIMITS.passwordLength });

const fieldsFor = (resellers: Reseller[], isDefault: boolean): FormItem<Values>[] => [
  {
    name: 'name',
    label: 'Name',
    control: text({ maxLength: SETUP_LIMITS.nameLength }),
    required: true,
    half: true,
  },
  {
    name: 'reseller_id',
    label: 'Reseller',
    control: select(optionsFrom(resellers)),
    required: true,
    half: true,
  },
  {
    name: 'is_staywell',
    label: 'StayWell organization',
    control: checkbox,
    hint: 'For your own records. It changes nothing for participants.',
  },
  {
    heading: 'Passwords',
    hint: `These rules apply whenever a password is next set.${isDefault ? ' Staff accounts follow them too.' : ''}`,
  },
  { name: 'password_min_length', label: 'Minimum length', control: count, half: true },
  { name: 'password_max_length', label: 'Maximum length', control: count, half: true },
  { name: 'password_min_letters', label: 'Letters required', control: count, half: true },
  { name: 'password_min_numbers', label: 'Numbers required', control: count, half: true },
  { name: 'password_min_symbols', label: 'Symbols required', control: count, half: true },
  {
    name: 'password_regular_expression_string',
    label: 'Pattern',
    control: optionalText({ maxLength: SETUP_LIMITS.patternLength }),
    hint: 'A regular expression that a password must also match. [A-Z] asks for a capital letter.',
  },
  {
    name: 'password_help_message',
    label: 'Help message',
    control: optionalText({ maxLength: SETUP_LIMITS.helpLength }),
    hint: 'Shown beside the password field. Without one, the lengths and counts are spelled out.',
  },
  {
    name: 'enable_account_lockouts',
    label: 'Account lockouts',
    control: checkbox,
    hint: 'Five wrong passwords lock an account for 15 minutes.',
  },
  {
    name: 'allow_autocomplete',
    label: 'Allow autocomplete',
    control: checkbox,
    hint: 'Browsers may fill in the registration form. Turn it off for shared computers.',
  },
];

interface OrganizationFormProps {
  /** Without one, the form creates one. */
  organization?: Organization;
  resellers: Reseller[];
}

export function OrganizationForm({ organization, resellers }: OrganizationFormProps): ReactElement {
  const navigate = useNavigate();
  const reseller_id =
    useIdInAddress('reseller_id') ?? (resellers.length === 1 ? resellers[0]?.id : undefined);
  return (
    <RecordForm<Values, Organization>
      record={
        organization
          ? { ...organization, ...organization.flags }
          : { ...BLANK, reseller_id: reseller_id ?? Number.NaN }
      }
      revision={organization?.revision}
      fields={fieldsFor(resellers, organization?.is_default ?? false)}
      failure="Could not save Organization"
      save={({ enable_account_lockouts, allow_autocomplete, ...values }) => {
        const body = { ...values, flags: { enable_account_lockouts, allow_autocomplete } };
        return organization
          ? api('PUT /api/organizations/{id}', { params: { id: organization.id }, body })
          : api('POST /api/organizations', { body });
      }}
      onSaved={({ id }) => {
        if (organization) return;
        toast.success('Saved!');
        void navigate(`/organization/${id}/edit`, { replace: true });
      }}
    />
  );
}
