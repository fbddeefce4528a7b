import type { Question } from '@brushwork/contracts/api/evaluations';
import { ANSWER_LIMITS } from '@brushwork/contracts/journey';
import { Checkbox, ChoiceGroup, SelectField, TextArea, TextField } from '@brushwork/shared/ui';
import type { ChangeEvent, ReactElement } from 'react';
import { FEELINGS } from '../logging/feelings';
import { Audience } from './audience';
import styles from './questionnaires.module.css';

const MOODS = FEELINGS.map(({ value, label }) => ({ value: String(value), label })).toReversed();

interface QuestionsProps {
  questions: readonly Question[];
  answers: Record<string, string>;
  errors: Record<string, string | undefined>;
  onAnswer: (name: string, answer: string) => void;
}

/** An evaluation's fields, under a line that says who will see them. */
export function Questions({ questions, answers, errors, onAnswer }: QuestionsProps): ReactElement {
  const asksMood = questions.some(({ type_of_prompt }) => type_of_prompt === 'MOOD');
  return (
    <>
      <Audience>
        Your program's staff see these answers with your name
        {asksMood && ', except for how you feel'}.
      </Audience>
      {questions.map((question) => (
        <QuestionField
          key={question.name}
          question={question}
          answer={answers[question.name] ?? ''}
          error={errors[question.name]}
          onAnswer={(answer) => onAnswer(question.name, answer)}
        />
      ))}
    </>
  );
}

interface QuestionFieldProps {
  question: Question;
  answer: string;
  error: string | undefined;
  onAnswer: (answer: string) => void;
}

function QuestionField({ question, answer, error, onAnswer }: QuestionFieldProps): ReactElement {
  const field = { label: question.prompt, name: question.name, error };
  const control = {
    ...field,
    required: question.is_required,
    value: answer,
    onChange: (event: ChangeEvent<{ value: string }>): void => onAnswer(event.target.value),
  };

  switch (question.type_of_prompt) {
    case 'HEADER':
      return <h2 className={styles.header}>{question.prompt}</h2>;
    case 'MOOD':
      return (
        <ChoiceGroup
          {...field}
          hint="Staff see this only in totals for groups of 5 or more people."
          options={MOODS}
          value={answer}
          onChange={onAnswer}
        />
      );
    case 'CHECKBOX':
      return (
        <Checkbox
          {...field}
          required={question.is_required}
          checked={answer === 'Y'}
          onChange={(event) => onAnswer(event.target.checked ? 'Y' : '')}
        />
      );
    case 'DROPDOWN':
      return (
        <SelectField {...control}>
          <option value="">Choose…</option>
          {question.options.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </SelectField>
      );
    case 'TEXTAREA':
      return <TextArea {...control} rows={4} maxLength={ANSWER_LIMITS.textLength} />;
    case 'TEXTBOX':
      return (
        <TextField
          {...control}
          autoComplete="off"
          inputMode={question.data_type === 'integer' ? 'numeric' : undefined}
          maxLength={ANSWER_LIMITS.lineLength}
        />
      );
  }
}
