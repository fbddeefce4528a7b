import { keepPreviousData, useBlocker, useQuery } from '@brushwork/shared/platform';
import { Button, Card, useSettled } from '@brushwork/shared/ui';
import { Form, FormActions, UnsavedChanges } from '@brushwork/shared/ui/forms';
import { Check } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { FieldList } from '../../kit/form/field-list';
import { Loaded } from '../../kit/loaded';
import { Note, Screen } from '../../kit/screen';
import { allOrganizations, allResellers } from '../../organizations/queries';
import { Poster } from '../poster/poster';
import { useWelcomePicture } from '../poster/use-welcome-picture';
import { allParents, api } from '../queries';
import { isWholeDay } from '../settings/controls';
import type { Answers } from './answers';
import styles from './guide.module.css';
import { type Known, STEPS } from './steps';
import { useGuide } from './use-guide';

const CHECK_AFTER_MS = 400;

function Preview({ answers, known }: { answers: Answers; known: Known }): ReactElement {
  const subdomain = useSettled(answers.subdomain, CHECK_AFTER_MS);
  const address = useQuery({
    queryKey: ['admin', 'promotion-address', subdomain],
    queryFn: async () => (await api('GET /api/promotions/address', { query: { subdomain } })).data,
    placeholderData: keepPreviousData,
    enabled: subdomain !== '',
  });
  const chosen = known.organizations.find(({ id }) => id === answers.organization_id);
  return (
    <div className={styles.preview}>
      <Poster
        organization={chosen?.name ?? (answers.organization_name || 'Your organization')}
        programName={answers.program_name}
        theme={answers.theme}
        weeks={answers.program_length / 7}
        startsOn={isWholeDay(answers.starts_on) ? answers.starts_on : undefined}
        url={address.data?.url ?? undefined}
        pictureUrl={useWelcomePicture()}
        logoUrl={answers.logo_file_id ? `/api/files/${answers.logo_file_id}` : undefined}
      />
      <Note>Your poster, filling in as you go.</Note>
    </div>
  );
}

function Questions({ known }: { known: Known }): ReactElement {
  const { form, step, position, goTo } = useGuide(known);
  const heading = useRef<HTMLHeadingElement>(null);
  const hasAnswers = (position > 0 || form.isDirty) && form.status !== 'saving';

  useEffect(() => {
    if (position > 0) heading.current?.focus();
  }, [position]);

  return (
    <div className={styles.guide}>
      <Card className={styles.card}>
        <ol className={styles.steps} aria-label="Steps">
          {STEPS.map(({ label }, index) => (
            <li
              key={label}
              aria-current={index === position ? 'step' : undefined}
              data-done={index < position || undefined}
            >
              <span aria-hidden="true">
                {index < position ? <Check size={16} strokeWidth={3} /> : index + 1}
              </span>
              {label}
            </li>
          ))}
        </ol>
        <h2 ref={heading} tabIndex={-1}>
          {step.question}
        </h2>
        <Form form={form} className={styles.form}>
          <FieldList form={form} items={form.items} />
          <FormActions
            form={form}
            leadsOn
            label={position === STEPS.length - 1 ? 'Create promotion' : 'Continue'}
          >
            {position > 0 && (
              <Button variant="quiet" onClick={() => goTo(position - 1)}>
                Back
              </Button>
            )}
          </FormActions>
        </Form>
      </Card>
      <Preview answers={form.values} known={known} />
      <UnsavedChanges when={hasAnswers} blocker={useBlocker(hasAnswers)} />
    </div>
  );
}

export function GuideScreen(): ReactElement {
  const choices = useQuery({
    queryKey: ['admin', 'guide-choices'],
    queryFn: async (): Promise<Known> => {
      const [organizations, resellers, parents] = await Promise.all([
        allOrganizations(),
        allResellers(),
        allParents(),
      ]);
      return { organizations, resellers, parents };
    },
  });
  return (
    <Screen
      title="New promotion"
      lead="Five short steps to a program that people can join. You can change all of it later."
      back={{ to: '/promotions', label: 'Promotions' }}
    >
      <Loaded query={choices} failure="The guide could not be loaded.">
        {(known) => <Questions known={known} />}
      </Loaded>
    </Screen>
  );
}
