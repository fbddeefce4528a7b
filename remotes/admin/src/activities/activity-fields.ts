import type { EditableActivity, EditableCategory } from '@brushwork/contracts/api/activity-editing';
import { ACTIVITY_LIMITS } from '@brushwork/contracts/program';
import type { FormItem } from '../kit/form/field-list';
import { lines, longText, number, optionalText, select, text } from '../kit/form/fields';
import { richText } from '../kit/rich-text/rich-text-field';
import { image } from '../kit/upload/image-field';

export type ActivityValues = Omit<
  EditableActivity,
  'id' | 'promotion_id' | 'hidden' | 'provenance' | 'revision' | 'image'
>;
type Fields = FormItem<ActivityValues>[];

const { nameLength, sentenceLength, lastWeek, lastSequence } = ACTIVITY_LIMITS;
const sentence = optionalText({ maxLength: sentenceLength });

export function blankActivity(category: EditableCategory | undefined): ActivityValues {
  return {
    name: '',
    category: category?.key ?? '',
    week_available: category?.next_week ?? 1,
    sequence: 1,
    blurb: '',
    content: '',
    image_file_id: null,
    question: null,
    answers: [],
    correct_answer: null,
    hint: null,
    explanation: null,
  };
}

/** All that can change in an inherited activity. */
export const PLACE_FIELDS: Fields = [
  {
    name: 'week_available',
    label: 'Week number',
    hint: 'The week in which it unlocks.',
    required: true,
    half: true,
    control: number({ min: 1, max: lastWeek }),
  },
  {
    name: 'sequence',
    label: 'Sequence',
    hint: "Its place among that week's activities.",
    required: true,
    half: true,
    control: number({ min: 1, max: lastSequence }),
  },
];

const choicesIn = (answers: readonly string[]): string[] => [
  ...new Set(answers.map((answer) => answer.trim()).filter(Boolean)),
];

function quizFields({ question, answers }: ActivityValues): Fields {
  const choices = choicesIn(answers);
  const hasQuiz = Boolean(question?.trim());
  return [
    {
      heading: 'Quiz',
      hint: 'Passing it adds the activity to a list. Without a question, it is added directly.',
    },
    { name: 'question', label: 'Question', control: sentence },
    hasQuiz && {
      name: 'answers',
      label: 'Answers',
      hint: `From 2 to ${ACTIVITY_LIMITS.answers}, one to a line.`,
      required: true,
      control: lines(),
      alsoSets: (typed, { correct_answer }) => ({
        correct_answer: choicesIn(typed).find((choice) => choice === correct_answer) ?? null,
      }),
    },
    hasQuiz && {
      name: 'correct_answer',
      label: 'Correct answer',
      required: true,
      control: select<string | null>(choices.map((value) => ({ value, label: value }))),
    },
    hasQuiz && {
      name: 'hint',
      label: 'Hint',
      hint: 'Shown after a wrong answer.',
      control: sentence,
    },
    hasQuiz && {
      name: 'explanation',
      label: 'Explanation',
      hint: 'Shown after the right one.',
      control: sentence,
    },
  ];
}

export function activityFields(
  values: ActivityValues,
  categories: readonly EditableCategory[],
  isNew: boolean,
): Fields {
  return [
    {
      name: 'name',
      label: 'Name',
      required: true,
      half: true,
      control: text({ maxLength: nameLength }),
    },
    {
      name: 'category',
      label: 'Category',
      required: true,
      half: true,
      control: select(categories.map(({ key, display }) => ({ value: key, label: display }))),
      alsoSets(chosen) {
        const category = categories.find(({ key }) => key === chosen);
        return isNew && category ? { week_available: category.next_week } : {};
      },
    },
    ...PLACE_FIELDS,
    {
      name: 'blurb',
      label: 'Blurb',
      hint: 'A sentence or two that sums it up.',
      control: longText({ rows: 2, maxLength: sentenceLength }),
    },
    { name: 'content', label: 'Text', control: richText() },
    { name: 'image_file_id', label: 'Image', control: image() },
    ...quizFields(values),
  ];
}

/** The answers go with their question. */
export function withoutUnaskedQuiz<Values extends ActivityValues>(values: Values): Values {
  if (values.question?.trim()) return values;
  return { ...values, answers: [], correct_answer: null, hint: null, explanation: null };
}
