import type { EvaluationDefinition } from '@brushwork/contracts/api/evaluation-editing';
import type { Question } from '@brushwork/contracts/api/evaluations';
import type { AnswerFormat } from '@brushwork/contracts/journey';
import { dayText } from '../kit/when';

export const TYPE_LABELS: Record<Question['type_of_prompt'], string> = {
  CHECKBOX: 'Checkbox',
  DROPDOWN: 'Dropdown',
  TEXTBOX: 'Text box',
  TEXTAREA: 'Text area',
  HEADER: 'Header',
  MOOD: 'Mood',
};

export const FORMAT_LABELS: Record<AnswerFormat, string> = {
  anything: 'Anything',
  one_digit: 'One digit (0 to 9)',
  two_digits: 'Two digits (0 to 99)',
  three_digits: 'Three digits (0 to 999)',
  four_digits: 'Four digits (0 to 9,999)',
  five_digits: 'Five digits (0 to 99,999)',
};

export function scheduleText(definition: EvaluationDefinition): string {
  const { is_registration, days_from_start: days, start_date, end_date } = definition;
  if (is_registration) return 'Registration';
  if (start_date && end_date) return `${dayText(start_date)} to ${dayText(end_date)}`;
  return `${days} ${days === 1 ? 'day' : 'days'} from start`;
}
