/** What onboarding, the survey and evaluations share between the server and the browser. */

/** The keys of the `prestart` content that are steps. That content gives their order. */
export const ONBOARDING_STEPS = [
  'message',
  'basics',
  'emotional_survey',
  'connect_device',
  'team',
  'logging',
  'goal',
] as const;
export type OnboardingStepKey = (typeof ONBOARDING_STEPS)[number];

export const SURVEY_PATH = '/emotional_fitness_survey';
export const EVALUATION_PATH = '/usereval';

export const SURVEY_SCALE = { min: 1, max: 7 } as const;

export const PROMPT_TYPES = ['CHECKBOX', 'DROPDOWN', 'TEXTBOX', 'TEXTAREA', 'HEADER'] as const;
export const PROMPT_DATA_TYPES = ['string', 'text', 'integer'] as const;

export const ANSWER_FORMATS = [
  'anything',
  'one_digit',
  'two_digits',
  'three_digits',
  'four_digits',
  'five_digits',
] as const;
export type AnswerFormat = (typeof ANSWER_FORMATS)[number];

export const ANSWER_LIMITS = { lineLength: 255, textLength: 5000, perForm: 200 } as const;
