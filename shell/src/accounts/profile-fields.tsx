import type { Promotion } from '@brushwork/contracts/api/promotions';
import { GENDERS, PROFILE_LIMITS } from '@brushwork/contracts/profile';
import { SelectField, TextArea, TextField } from '@brushwork/shared/ui';
import type { FormState } from '@brushwork/shared/ui/forms';
import type { ReactElement } from 'react';
import styles from './accounts.module.css';
import type { ProfileValues } from './profile-values';

interface FieldsProps {
  form: Pick<FormState<ProfileValues>, 'text'>;
  promotion: Promotion;
}

export function NameFields({ form }: Pick<FieldsProps, 'form'>): ReactElement {
  const maxLength = PROFILE_LIMITS.nameLength;
  return (
    <div className={styles.pair}>
      <TextField
        label="First name"
        autoComplete="given-name"
        maxLength={maxLength}
        {...form.text('profile.first_name')}
      />
      <TextField
        label="Last name"
        autoComplete="family-name"
        maxLength={maxLength}
        {...form.text('profile.last_name')}
      />
    </div>
  );
}

const spellZone = (zone: string): string => zone.replaceAll('_', ' ').replaceAll('/', ' / ');

export function TimeZoneField({ form, promotion }: FieldsProps): ReactElement {
  const field = form.text('profile.time_zone');
  // The browser's list leaves out aliases, one of which may be the zone in use.
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), field.value || 'UTC'].sort());
  return (
    <SelectField label="Time zone" hint="Your day starts at midnight here." {...field}>
      <option value="">Same as the program ({spellZone(promotion.time_zone)})</option>
      {[...zones].map((zone) => (
        <option key={zone} value={zone}>
          {spellZone(zone)}
        </option>
      ))}
    </SelectField>
  );
}

/** The optional fields that the promotion asks for. */
export function FlaggedFields({ form, promotion }: FieldsProps): ReactElement {
  const { flags } = promotion;
  return (
    <>
      {flags.is_gender_displayed && (
        <SelectField label="Gender" {...form.text('profile.gender')}>
          <option value="">Prefer not to say</option>
          {GENDERS.map((gender) => (
            <option key={gender}>{gender}</option>
          ))}
        </SelectField>
      )}
      {flags.is_birthday_displayed && (
        <TextField
          label="Birthday"
          type="date"
          autoComplete="bday"
          max={promotion.current_date}
          {...form.text('profile.birthday')}
        />
      )}
      {flags.is_phone_displayed && (
        <TextField
          label="Phone"
          type="tel"
          autoComplete="tel"
          maxLength={PROFILE_LIMITS.phoneLength}
          {...form.text('profile.phone')}
        />
      )}
      {flags.is_address_displayed && (
        <TextArea
          label="Address"
          rows={3}
          autoComplete="street-address"
          maxLength={PROFILE_LIMITS.addressLength}
          {...form.text('profile.address')}
        />
      )}
      {flags.is_social_media_displayed && (
        <TextField
          label="Social media"
          hint="A handle or a link."
          maxLength={PROFILE_LIMITS.socialMediaLength}
          {...form.text('profile.social_media')}
        />
      )}
    </>
  );
}
