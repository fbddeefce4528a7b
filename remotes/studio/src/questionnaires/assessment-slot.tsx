import type { SlotProps } from '@brushwork/contracts/slots';
import { type ReactNode, useEffect } from 'react';
import { QueryFallback } from '../loading/query-fallback';
import { useInitialAssessment } from './queries';
import styles from './questionnaires.module.css';
import { Questions } from './questions';

/** The Initial Assessment, inside the shell's registration form. */
export function Fill({
  answers,
  errors,
  onChange,
}: SlotProps['registration.assessment']): ReactNode {
  const query = useInitialAssessment();
  const assessment = query.data;
  const isUntouched = Object.keys(answers).length === 0;

  // Blank answers tell the server that the questions were shown, so it can ask for required ones.
  useEffect(() => {
    if (!assessment || !isUntouched) return;
    onChange(Object.fromEntries(assessment.questions.map(({ name }) => [name, ''])));
  }, [assessment, isUntouched, onChange]);

  if (assessment === undefined) return <QueryFallback what="The assessment" queries={[query]} />;
  return (
    assessment && (
      <section className={styles.assessment} aria-label={assessment.name}>
        {assessment.message && <p>{assessment.message}</p>}
        <Questions
          questions={assessment.questions}
          answers={answers}
          errors={errors}
          onAnswer={(name, answer) => onChange({ ...answers, [name]: answer })}
        />
      </section>
    )
  );
}
