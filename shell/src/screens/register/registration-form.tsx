import type { ContentItem } from '@brushwork/contracts/api/content';
import type { Location } from '@brushwork/contracts/api/locations';
import type { Promotion } from '@brushwork/contracts/api/promotions';
import type { RegistrationState } from '@brushwork/contracts/api/registration';
import { useBlocker, usePageTitle } from '@brushwork/shared/platform';
import { Button, Card, Page, RichText } from '@brushwork/shared/ui';
import { Form, FormActions, UnsavedChanges } from '@brushwork/shared/ui/forms';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import styles from './register.module.css';
import { AboutStep, AccountStep, FinishStep, IdentifierStep } from './steps';
import { type Step, useRegistration } from './use-registration';

const TITLES: Record<Step, string> = {
  identifier: 'Find your place',
  account: 'Your account',
  about: 'About you',
  finish: 'Nearly there',
};

interface RegistrationFormProps {
  promotion: Promotion;
  state: RegistrationState;
  locations: Location[];
  words: ContentItem | null | undefined;
}

export function RegistrationForm({
  promotion,
  state,
  locations,
  words,
}: RegistrationFormProps): ReactElement {
  const { form, steps, step, goTo } = useRegistration(promotion, state, locations);
  const position = steps.indexOf(step);
  const previous = steps[position - 1];
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(step);
  const hasBegun = form.isDirty || position > 0;
  const blocker = useBlocker(hasBegun);
  usePageTitle('Register');

  // Before paint, so that a bad field on the reopened step can still take the focus afterwards.
  useLayoutEffect(() => {
    if (shown.current === step) return;
    shown.current = step;
    heading.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }, [step]);

  return (
    <Page
      width="narrow"
      title={words?.title || `Join ${promotion.program_name}`}
      lead={words?.summary}
    >
      {position === 0 && words?.content_html && <RichText html={words.content_html} />}
      <Card>
        <Form form={form} autoComplete={state.allow_autocomplete ? 'on' : 'off'}>
          <div className={styles.progress} aria-hidden="true">
            {steps.map((name, index) => (
              <span key={name} data-reached={index <= position} />
            ))}
          </div>
          <h2 ref={heading} tabIndex={-1} className={styles.step}>
            {TITLES[step]}{' '}
            <small>
              Step {position + 1} of {steps.length}
            </small>
          </h2>
          {step === 'identifier' && <IdentifierStep form={form} state={state} />}
          {step === 'account' && <AccountStep form={form} state={state} />}
          {step === 'about' && (
            <AboutStep form={form} promotion={promotion} locations={locations} />
          )}
          {step === 'finish' && <FinishStep form={form} promotion={promotion} />}
          <FormActions form={form} label={step === 'finish' ? 'Register' : 'Continue'} leadsOn>
            {previous && (
              <Button variant="secondary" onClick={() => goTo(previous)}>
                Back
              </Button>
            )}
          </FormActions>
        </Form>
      </Card>
      <UnsavedChanges when={hasBegun} blocker={blocker} />
    </Page>
  );
}
