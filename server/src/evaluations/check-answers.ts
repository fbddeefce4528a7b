import type { Question } from '@brushwork/contracts/api/evaluations';
import { ANSWER_LIMITS, type AnswerFormat } from '@brushwork/contracts/journey';
import { Refusal } from '../platform/errors';

/** By question name, as they were sent. */
export type Answers = Record<string, string | number>;

const REQUIRED = 'This field is required.';

const NUMBER_RULES: Record<AnswerFormat, { pattern: RegExp; message: string }> = {
  anything: { pattern: /^-?\d{1,15}$/, message: 'Enter a whole number.' },
  one_digit: { pattern: /^\d$/, message: 'One digit only' },
  two_digits: { pattern: /^\d{1,2}$/, message: 'One or two digits' },
  three_digits: { pattern: /^\d{1,3}$/, message: 'Up to three digits' },
  four_digits: { pattern: /^\d{1,4}$/, message: 'Up to four digits' },
  five_digits: { pattern: /^\d{1,5}$/, message: 'Up to five digits' },
};

function isNumeric({ type_of_prompt, data_type }: Question): boolean {
  return type_of_prompt === 'TEXTBOX' && data_type === 'integer';
}

/** The answer as it is stored. Empty is no answer. */
function tidy(question: Question, sent: Answers[string] = ''): string {
  const value = String(sent).trim();
  if (question.type_of_prompt === 'HEADER') return '';
  if (question.type_of_prompt === 'CHECKBOX') return value === 'Y' ? 'Y' : 'N';
  const isGrouped = isNumeric(question) && /^\d{1,3}(,\d{3})+$/.test(value);
  return isGrouped ? value.replaceAll(',', '') : value;
}

function problemWith(question: Question, value: string): string | undefined {
  const { type_of_prompt: type, is_required } = question;
  if (type === 'HEADER') return undefined;
  if (value === '' || (type === 'CHECKBOX' && value === 'N')) {
    return is_required ? REQUIRED : undefined;
  }
  if (type === 'MOOD' || type === 'DROPDOWN') {
    const options = type === 'MOOD' ? ['-1', '0', '1'] : question.options;
    return options.includes(value) ? undefined : 'Choose one of the options.';
  }
  if (isNumeric(question)) {
    const { pattern, message } = NUMBER_RULES[question.answer_format];
    return pattern.test(value) ? undefined : message;
  }
  const limit = type === 'TEXTAREA' ? ANSWER_LIMITS.textLength : ANSWER_LIMITS.lineLength;
  return value.length > limit ? `Use ${limit} characters or fewer.` : undefined;
}

/**
 * Pairs each answered question with its value, or refuses with every problem under `prefix` and the
 * question's name. Answers to questions that are no longer asked are left out.
 */
export function checkAnswers<Asked extends Question>(
  questions: readonly Asked[],
  answers: Answers,
  prefix = '',
): { question: Asked; value: string }[] {
  const pairs = questions.map((question) => ({
    question,
    value: tidy(question, answers[question.name]),
  }));
  const fields: Record<string, string> = {};
  for (const { question, value } of pairs) {
    const problem = problemWith(question, value);
    if (problem) fields[prefix + question.name] = problem;
  }
  const [first] = Object.values(fields);
  if (first) throw new Refusal(422, first === REQUIRED ? '* Required Fields' : first, fields);
  return pairs.filter(({ value }) => value !== '');
}
