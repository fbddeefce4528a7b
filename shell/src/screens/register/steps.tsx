import type { Location } from '@brushwork/contracts/api/locations';
import type { Promotion } from '@brushwork/contracts/api/promotions';
import type { RegistrationState } from '@brushwork/contracts/api/registration';
import { ROSTER_LIMITS } from '@brushwork/contracts/eligibility';
import { Slot } from '@brushwork/shared/platform';
import { Checkbox, pointsWord, TextField } from '@brushwork/shared/ui';
import type { FormState } from '@brushwork/shared/ui/forms';
import type { ReactElement } from 'react';
import styles from '../../accounts/accounts.module.css';
import { EmailField, useEmailCheck } from '../../accounts/email-field';
import { LocationFields } from '../../accounts/location-fields';
import { NewPasswordFields } from '../../accounts/new-password-fields';
import { FlaggedFields, NameFields, TimeZoneField } from '../../accounts/profile-fields';
import type { Answers } from './use-registration';

const ASSESSMENT = 'assessment.';

interface StepProps {
  form: FormState<Answers>;
  promotion: Promotion;
  state: RegistrationState;
  locations: Location[];
}

function emailHint(domains: string[]): string {
  if (domains.length === 0) return 'A work or a personal address. You log in with it.';
  const endings = domains.map((domain) => `@${domain}`);
  return `Your work address, at ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(endings)}.`;
}

/** Draws nothing where the promotion asks for no identifier. */
export function IdentifierField({
  form,
  state,
}: Pick<StepProps, 'form' | 'state'>): ReactElement | null {
  return (
    state.identifier && (
      <TextField
        label={state.identifier.label}
        hint={state.identifier.hint || undefined}
        maxLength={ROSTER_LIMITS.identifierLength}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        {...form.text('identifier')}
        required
      />
    )
  );
}

export function IdentifierStep({ form, state }: Pick<StepProps, 'form' | 'state'>): ReactElement {
  return (
    <>
      <IdentifierField form={form} state={state} />
      <EmailField
        hint="Optional here. If it is the address that your employer has for you, we fill in your details."
        {...form.text('email')}
      />
    </>
  );
}

export function AccountStep({ form, state }: Pick<StepProps, 'form' | 'state'>): ReactElement {
  useEmailCheck(form);
  return (
    <>
      <NameFields form={form} />
      <EmailField hint={emailHint(state.allowed_email_domains)} {...form.text('email')} />
      <NewPasswordFields form={form} label="Password" help={state.password_help} />
    </>
  );
}

export function AboutStep({ form, promotion, locations }: Omit<StepProps, 'state'>): ReactElement {
  return (
    <>
      <LocationFields
        locations={locations}
        labels={promotion.location_labels}
        {...form.choice('location_id')}
      />
      {promotion.flags.is_time_zone_displayed && (
        <TimeZoneField form={form} promotion={promotion} />
      )}
      <FlaggedFields form={form} promotion={promotion} />
      <p className={styles.note}>
        Your program's coordinators can see these details. You can change them in Settings.
      </p>
    </>
  );
}

/** In a tab of its own, so that the form stays as it is. */
function LegalLink({ to, children }: { to: string; children: string }): ReactElement {
  return (
    <a href={to} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

export function FinishStep({
  form,
  promotion,
}: Pick<StepProps, 'form' | 'promotion'>): ReactElement {
  const errors = Object.entries(form.errors).flatMap(([name, message]) =>
    message && name.startsWith(ASSESSMENT) ? [[name.slice(ASSESSMENT.length), message]] : [],
  );

  function handleAnswers(assessment: Answers['assessment']): void {
    for (const [name, answer] of Object.entries(assessment)) {
      if (answer !== form.values.assessment[name]) form.setError(ASSESSMENT + name, undefined);
    }
    form.set({ assessment });
  }

  return (
    <>
      <Slot
        name="registration.assessment"
        props={{
          answers: form.values.assessment,
          errors: Object.fromEntries(errors),
          onChange: handleAnswers,
        }}
      />
      {promotion.flags.is_show_individual_leaderboard && (
        <Checkbox
          label="Show me on the leaderboard"
          hint={`Colleagues see your name and ${pointsWord(2, promotion)}, never your notes or feelings.`}
          {...form.checkbox('opted_in_individual_leaderboard')}
        />
      )}
      <Checkbox
        label={
          <>
            I accept the <LegalLink to="/legal/terms">terms</LegalLink>
            {!promotion.flags.hide_privacy_link && (
              <>
                {' '}
                and the <LegalLink to="/legal/privacy">privacy policy</LegalLink>
              </>
            )}
          </>
        }
        {...form.checkbox('accepts_terms')}
      />
    </>
  );
}
