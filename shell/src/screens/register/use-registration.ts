import type { EligibilityRoutes } from '@brushwork/contracts/api/eligibilities';
import type { Location } from '@brushwork/contracts/api/locations';
import type { Promotion } from '@brushwork/contracts/api/promotions';
import type { Registration, RegistrationState } from '@brushwork/contracts/api/registration';
import { FLAGGED_FIELDS } from '@brushwork/contracts/profile';
import { ApiError, createApi, refreshSession } from '@brushwork/shared/platform';
import { type FormState, useForm } from '@brushwork/shared/ui/forms';
import { useState } from 'react';
import { api } from '../../accounts/api';
import { knownEmail } from '../../accounts/known-email';
import { pathTo } from '../../accounts/location-fields';
import {
  type NewPassword,
  NO_PASSWORD,
  newPasswordErrors,
} from '../../accounts/new-password-fields';
import {
  NAME_FIELDS,
  type ProfileValues,
  profileInput,
  profileValues,
} from '../../accounts/profile-values';

export interface Answers extends ProfileValues, NewPassword {
  identifier: string;
  email: string;
  assessment: Record<string, string>;
  accepts_terms: boolean;
  opted_in_individual_leaderboard: boolean;
}

export type Step = 'identifier' | 'account' | 'about' | 'finish';

export interface Registering {
  form: FormState<Answers>;
  steps: Step[];
  step: Step;
  goTo: (step: Step) => void;
}

const rosterApi = createApi<EligibilityRoutes>();

const ACCOUNT_FIELDS = [...NAME_FIELDS, 'email', 'password'] as const;

function stepOf(field: string): Step {
  if (field === 'identifier') return 'identifier';
  if (ACCOUNT_FIELDS.some((name) => name === field)) return 'account';
  return field.startsWith('profile.') || field === 'location_id' ? 'about' : 'finish';
}

export function blankAnswers(): Answers {
  return {
    ...profileValues(),
    ...NO_PASSWORD,
    'profile.time_zone': Intl.DateTimeFormat().resolvedOptions().timeZone,
    identifier: '',
    email: knownEmail(),
    assessment: {},
    accepts_terms: false,
    opted_in_individual_leaderboard: false,
  };
}

/** Single sign-on posts the same answers to a call of its own. */
export async function send(
  answers: Answers,
  post: (body: Registration) => Promise<unknown> = (body) => api('POST /api/register', { body }),
): Promise<void> {
  const { email, password, location_id, assessment, opted_in_individual_leaderboard } = answers;
  const choices = {
    identifier: answers.identifier,
    location_id,
    assessment,
    opted_in_individual_leaderboard,
  };
  try {
    await post({
      email,
      password,
      profile: profileInput(answers),
      accepts_terms: true,
      ...choices,
    });
  } catch (error) {
    // A browser may report a zone that the server has never heard of. The program's will do.
    if (!(error instanceof ApiError && error.fields['profile.time_zone'])) throw error;
    return send({ ...answers, 'profile.time_zone': '' }, post);
  }
  // Once the session has its user, the guards take them onward.
  await refreshSession();
}

/** Checks the identifier, and returns what the roster can add to the answers that are still blank. */
async function fromRoster(promotion_id: number, answers: Answers): Promise<Partial<Answers>> {
  const { identifier, email } = answers;
  const { data } = await rosterApi('POST /api/promotions/{promotion_id}/eligibilities/validate', {
    params: { promotion_id },
    body: { identifier, email },
  });
  if (!data.prefill) return {};
  return {
    'profile.first_name': answers['profile.first_name'] || data.prefill.first_name,
    'profile.last_name': answers['profile.last_name'] || data.prefill.last_name,
    location_id: answers.location_id ?? data.prefill.location_id,
  };
}

/** One form, shown a step at a time. A refusal reopens the step that holds the bad field. */
export function useRegistration(
  { id, flags }: Promotion,
  state: RegistrationState,
  locations: Location[],
): Registering {
  const asksMore =
    locations.length > 0 ||
    flags.is_time_zone_displayed ||
    Object.values(FLAGGED_FIELDS).some((flag) => flags[flag]);
  const steps: Step[] = asksMore ? ['account', 'about', 'finish'] : ['account', 'finish'];
  if (state.identifier) steps.unshift('identifier');
  const [step, goTo] = useState<Step>(state.identifier ? 'identifier' : 'account');
  const [initial] = useState(blankAnswers);

  async function submit(answers: Answers): Promise<void> {
    if (step === 'identifier') form.set(await fromRoster(id, answers));
    if (step === 'account') {
      for (const field of ['email', 'password'] as const) {
        await api('POST /api/users/validate', { body: { field, value: answers[field] } });
      }
    }
    const next = steps[steps.indexOf(step) + 1];
    if (next) return goTo(next);
    try {
      await send(answers);
    } catch (error) {
      const bad = error instanceof ApiError ? Object.keys(error.fields).map(stepOf) : [];
      goTo(steps.find((candidate) => bad.includes(candidate)) ?? step);
      throw error;
    }
  }

  const required: Record<Step, readonly (keyof Answers)[]> = {
    identifier: [],
    account: ACCOUNT_FIELDS,
    about: locations.length > 0 ? ['location_id'] : [],
    finish: ['accepts_terms'],
  };

  const form = useForm<Answers>({
    initial,
    required: required[step],
    validate(answers) {
      if (step === 'identifier') {
        const isBlank = answers.identifier.trim() === '';
        return { identifier: isBlank ? `${state.identifier?.label} is required.` : undefined };
      }
      if (step === 'account') return newPasswordErrors(answers);
      if (step === 'finish') {
        return {
          accepts_terms: answers.accepts_terms ? undefined : 'Accept the terms to take part.',
        };
      }
      const isUnfinished = pathTo(locations, answers.location_id).at(-1)?.locations.length;
      return { location_id: isUnfinished ? 'This field is required.' : undefined };
    },
    failureMessage: 'Could not create user!',
    submit,
  });

  return { form, steps, step, goTo };
}
