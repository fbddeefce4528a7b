import type { Location } from '@brushwork/contracts/api/locations';
import type { Promotion } from '@brushwork/contracts/api/promotions';
import type { RegistrationState } from '@brushwork/contracts/api/registration';
import type { Newcomer } from '@brushwork/contracts/api/sign-on';
import { FLAGGED_FIELDS } from '@brushwork/contracts/profile';
import { usePageTitle } from '@brushwork/shared/platform';
import { Card, Page } from '@brushwork/shared/ui';
import { Form, FormActions, useForm } from '@brushwork/shared/ui/forms';
import { type ReactElement, useState } from 'react';
import { EmailField } from '../../accounts/email-field';
import { NameFields } from '../../accounts/profile-fields';
import { NAME_FIELDS } from '../../accounts/profile-values';
import { api } from '../../sign-on/api';
import { AboutStep, FinishStep, IdentifierField } from '../register/steps';
import { type Answers, blankAnswers, send } from '../register/use-registration';

const ASKED_BY_FLAG = Object.entries({
  ...FLAGGED_FIELDS,
  time_zone: 'is_time_zone_displayed',
} as const);

interface JoinFormProps {
  promotion: Promotion;
  state: RegistrationState;
  locations: Location[];
  known: Newcomer;
}

function answersFrom({ email, profile, location_id }: Newcomer): Answers {
  const given = Object.entries(profile).map(([name, value]) => [`profile.${name}`, value]);
  return { ...blankAnswers(), ...Object.fromEntries(given), email: email ?? '', location_id };
}

/** The promotion as if it did not ask for what the provider has already said. */
function askingLess(promotion: Promotion, { profile }: Newcomer): Promotion {
  const flags = { ...promotion.flags };
  for (const [name, flag] of ASKED_BY_FLAG) if (name in profile) flags[flag] = false;
  return { ...promotion, flags };
}

export function JoinForm({ promotion, state, locations, known }: JoinFormProps): ReactElement {
  const [initial] = useState(() => answersFrom(known));
  const { first_name, last_name } = known.profile;
  const asking = askingLess(promotion, known);
  const places = known.location_id ? [] : locations;
  const asksMore = places.length > 0 || ASKED_BY_FLAG.some(([, flag]) => asking.flags[flag]);
  const form = useForm<Answers>({
    initial,
    required: [
      ...NAME_FIELDS,
      'email',
      'accepts_terms',
      ...(places.length > 0 ? (['location_id'] as const) : []),
    ],
    validate: ({ accepts_terms }) => ({
      accepts_terms: accepts_terms ? undefined : 'Accept the terms to take part.',
    }),
    failureMessage: 'Could not create user!',
    submit: (answers) => send(answers, (body) => api('POST /api/sso/registration', { body })),
  });
  usePageTitle('Register');

  return (
    <Page
      width="narrow"
      title={first_name ? `Welcome, ${first_name}` : `Join ${promotion.program_name}`}
      lead={`You are signed on${known.email ? ` as ${known.email}` : ''}. A few details, and you are in.`}
    >
      <Card>
        <Form form={form} autoComplete={state.allow_autocomplete ? 'on' : 'off'}>
          {!known.has_identifier && <IdentifierField form={form} state={state} />}
          {!(first_name && last_name) && <NameFields form={form} />}
          {!known.email && <EmailField {...form.text('email')} />}
          {asksMore && <AboutStep form={form} promotion={asking} locations={places} />}
          <FinishStep form={form} promotion={promotion} />
          <FormActions form={form} label="Register" leadsOn />
        </Form>
      </Card>
    </Page>
  );
}
