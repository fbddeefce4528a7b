import type { User } from '@brushwork/contracts/api/users';
import { hasRole } from '@brushwork/contracts/roles';
import { errorMessage, useQuery, useSession } from '@brushwork/shared/platform';
import { Alert, ErrorState, TextField } from '@brushwork/shared/ui';
import { Form, FormActions, type FormState, useForm } from '@brushwork/shared/ui/forms';
import type { ReactElement } from 'react';
import { locationsQuery } from '../../accounts/api';
import { EmailField, useEmailCheck } from '../../accounts/email-field';
import { LocationFields } from '../../accounts/location-fields';
import { FlaggedFields, NameFields, TimeZoneField } from '../../accounts/profile-fields';
import {
  NAME_FIELDS,
  type ProfileValues,
  profileInput,
  profileValues,
} from '../../accounts/profile-values';
import { ResendButton } from '../../accounts/resend-button';
import { saveUser } from './save-user';
import { Section } from './section';
import styles from './settings.module.css';

interface Details extends ProfileValues {
  email: string;
  current_password: string;
}

export function useDetailsForm(user: User): FormState<Details> {
  return useForm<Details>({
    initial: { ...profileValues(user), email: user.email, current_password: '' },
    required: [...NAME_FIELDS, 'email', ...(user.location_id ? (['location_id'] as const) : [])],
    afterSave: { current_password: '' },
    submit: (values) =>
      saveUser(user, {
        profile: profileInput(values),
        location_id: values.location_id ?? undefined,
        email: values.email,
        current_password: values.current_password,
      }),
  });
}

/** Why the address can't be changed here, by the tag that says so. */
const FIXED_ADDRESS: Record<string, string> = {
  Impersonated: "An address can't be changed while you are impersonating.",
  SignOnAccount:
    "This address belongs to your organization's sign-on. A coordinator can have it changed.",
};

interface DetailsSectionProps {
  user: User;
  form: FormState<Details>;
}

export function DetailsSection({ user, form }: DetailsSectionProps): ReactElement {
  const session = useSession();
  // Staff who visit a promotion have no place in it.
  const promotion = user.promotion_id ? session.promotion : null;
  const locations = useQuery(locationsQuery(promotion));
  const isMoving = form.values.email.trim().toLowerCase() !== user.email;
  const whyFixed = session.tags.map((tag) => FIXED_ADDRESS[tag]).find(Boolean);
  useEmailCheck(form, user.email);

  return (
    <Section title="Your details" lead="Colleagues see your name, but never your email address.">
      <Form form={form}>
        <NameFields form={form} />
        <EmailField {...form.text('email')} hint={whyFixed} disabled={whyFixed !== undefined} />
        {isMoving && (
          <TextField
            label="Your password"
            hint="Needed to change your address."
            type="password"
            autoComplete="current-password"
            {...form.text('current_password')}
            required
          />
        )}
        {!isMoving && !user.is_email_verified && (
          <Alert kind="warning" title="This address is not confirmed yet">
            <p className={styles.unconfirmed}>Open the link that we mailed to it.</p>
            <ResendButton email={user.email} />
          </Alert>
        )}
        {locations.error && (
          <ErrorState
            message={errorMessage(locations.error, 'Locations could not be loaded.')}
            onRetry={locations.refetch}
          />
        )}
        {promotion && (
          <>
            <LocationFields
              locations={locations.data ?? []}
              labels={promotion.location_labels}
              disabled={hasRole(user.role, ['Regional Coordinator', 'Location Coordinator'])}
              {...form.choice('location_id')}
            />
            <TimeZoneField form={form} promotion={promotion} />
            <FlaggedFields form={form} promotion={promotion} />
          </>
        )}
        <FormActions form={form} />
      </Form>
    </Section>
  );
}
