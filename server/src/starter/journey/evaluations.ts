import { MOOD, promptName } from '../../evaluations/definitions';
import { customPrompts, evaluationDefinitions } from '../../evaluations/tables';
import { db } from '../../platform/database/database';
import { defaultPromotion } from '../../promotions/queries';

type StarterPrompt = Omit<typeof customPrompts.$inferInsert, 'promotion_id'>;

/** Asked both times, so that a report can compare the answers. */
const HABIT: StarterPrompt[] = [
  {
    short_label: 'Minutes a day',
    prompt: 'On a usual day, how many minutes do you set aside for yourself?',
    type_of_prompt: 'TEXTBOX',
    data_type: 'integer',
    answer_format: 'three_digits',
  },
];

const AT_REGISTRATION: StarterPrompt[] = [
  {
    short_label: 'Main hope',
    prompt: 'What would you most like from this program?',
    type_of_prompt: 'DROPDOWN',
    options: ['A calmer day', 'More energy', 'Time with colleagues', 'A habit that lasts', 'Fun'],
  },
  {
    short_label: 'First program',
    prompt: 'This is my first wellness program at work',
    type_of_prompt: 'CHECKBOX',
  },
];

const AT_THE_END: StarterPrompt[] = [
  { short_label: 'The program', prompt: 'About the program', type_of_prompt: 'HEADER' },
  {
    short_label: 'Overall',
    prompt: 'How has the program been for you?',
    type_of_prompt: 'DROPDOWN',
    options: ['Excellent', 'Good', 'Fair', 'Poor'],
    is_required: true,
  },
  {
    short_label: 'Habit to keep',
    prompt: 'Which activity do you mean to keep up?',
    type_of_prompt: 'TEXTBOX',
  },
  {
    short_label: 'Suggestions',
    prompt: 'What should we change next time?',
    type_of_prompt: 'TEXTAREA',
    data_type: 'text',
  },
  {
    short_label: 'Would recommend',
    prompt: 'I would recommend it to a colleague',
    type_of_prompt: 'CHECKBOX',
  },
];

/** Resolves to their question names. */
async function addPrompts(promotion_id: number, prompts: StarterPrompt[]): Promise<string[]> {
  const rows = await db()
    .insert(customPrompts)
    .values(prompts.map((prompt) => ({ ...prompt, promotion_id })))
    .returning();
  return rows.map(({ id }) => promptName(id));
}

export async function installEvaluations(): Promise<void> {
  const { id: promotion_id } = await defaultPromotion();
  const habit = await addPrompts(promotion_id, HABIT);
  const atRegistration = await addPrompts(promotion_id, AT_REGISTRATION);
  const atTheEnd = await addPrompts(promotion_id, AT_THE_END);
  await db()
    .insert(evaluationDefinitions)
    .values([
      {
        promotion_id,
        sequence: 1,
        name: 'Initial Assessment',
        message: 'A few quick questions help your coordinators to plan the program.',
        is_registration: true,
        days_from_start: 0,
        visible_questions: [...habit, ...atRegistration],
      },
      {
        promotion_id,
        sequence: 2,
        name: 'Program Evaluation',
        message: 'Tell us how {{program_name}} has gone for you. It takes about two minutes.',
        days_from_start: 38,
        visible_questions: [MOOD.name, ...habit, ...atTheEnd],
      },
    ]);
}
