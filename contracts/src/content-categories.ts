import type { OnboardingStepKey } from './journey';
import { MAIL_TEMPLATES } from './mailings';

export const CONTENT_LIMITS = {
  itemsPerCategory: 500,
  keyLength: 80,
  titleLength: 200,
  summaryLength: 1000,
  htmlLength: 100_000,
} as const;

export interface ContentCategory {
  name: string;
  /** Where participants meet it. */
  where: string;
  /** What one item is called. Default: "item". */
  noun?: string;
  /** The parts that participants are shown, each with its label in the editor. */
  parts: { title: string; summary?: string; content?: string; image?: string };
  /** A fixed category's keys, each with where it shows. Without them the list is open. */
  keys?: Record<string, string>;
  /** Whether the order of its items matters. */
  isOrdered?: true;
  /** Which items must stay on show: all, or those with these keys. Default: none. */
  alwaysShown?: true | readonly string[];
  /** Its items' groups are headings that editors make up, or keys of activity categories. */
  groups?: 'headings' | 'activity_categories';
}

const WORDS = { title: 'Title', content: 'Text' };
const PAGE = { ...WORDS, summary: 'Summary' };
const ILLUSTRATED = { ...PAGE, image: 'Picture' };

const STEPS: Record<OnboardingStepKey, string> = {
  message: 'The greeting',
  basics: 'The step that explains the idea',
  emotional_survey: 'Above the well-being survey',
  connect_device: 'Connecting a device, where devices are on',
  team: 'The team step, while teams are enrolling',
  logging: 'The step that explains logging',
  goal: 'The goal step, if personal goals are on',
};

/** A category of one item, whose key is the category's own. */
function single(
  key: string,
  name: string,
  where: string,
  parts: ContentCategory['parts'],
): ContentCategory {
  return { name, where, parts, keys: { [key]: where }, alwaysShown: true };
}

const CATEGORIES = {
  countdown: single('countdown', 'Countdown page', 'The front page, before launch', ILLUSTRATED),
  welcome: single('welcome', 'Welcome page', 'The front page, from launch', ILLUSTRATED),
  registration: single('registration', 'Registration', 'Above the registration form', PAGE),
  eligibility: {
    name: 'Roster identifier',
    where: 'At registration, if people are verified against a roster',
    parts: { title: 'Label', summary: 'Hint' },
    keys: { identifier: 'The field in which people type their identifier' },
    alwaysShown: true,
  },
  prestart: {
    name: 'Getting started',
    where: 'The steps that a new participant goes through, in this order',
    parts: WORDS,
    keys: STEPS,
    isOrdered: true,
    alwaysShown: ['message'],
  },
  logging: {
    name: 'How it works',
    where: 'The numbered steps of the How It Works page',
    parts: WORDS,
    keys: {
      activities: 'The step about activities',
      logging: 'The step about logging',
      painting: 'The step about painting',
      gallery: 'The step about the gallery',
    },
    isOrdered: true,
  },
  unavailable_how_it_works: {
    name: 'Logging notices',
    where: 'At the top of How It Works, while logging is closed',
    parts: WORDS,
    keys: { not_started: 'Before the program starts', ended: 'After logging ends' },
  },
  popup_tooltips: {
    name: 'First-visit hints',
    where: 'Popups that each participant sees once',
    parts: WORDS,
    keys: {
      home_started: 'In the Studio, once the program has started',
      home_prestart: 'In the Studio, before the start',
      previous_art: 'In the Studio, once there is a finished painting',
      add_activities: 'Beside the activities that can be added',
      logging: 'Beside the list for logging',
      read_quiz: 'In an activity that has a quiz',
      show_original: 'In a gallery painting',
    },
  },
  activity_categories: {
    name: 'Activity categories',
    where: 'The names under which activities and tips are sorted',
    noun: 'category',
    parts: { title: 'Name' },
    isOrdered: true,
  },
  thrive: {
    name: 'Thrive readings',
    where:
      "On the logging and team screens: the first goes with a competition's first behavior, and so on",
    noun: 'reading',
    parts: WORDS,
    isOrdered: true,
  },
  tips: {
    name: 'Tips',
    where: "One a day, in the library and the morning email. A tip's day follows its position",
    noun: 'tip',
    parts: ILLUSTRATED,
    isOrdered: true,
    groups: 'activity_categories',
  },
  learn: {
    name: 'Articles',
    where: 'On the Learn page',
    noun: 'article',
    parts: ILLUSTRATED,
    isOrdered: true,
  },
  resources: {
    name: 'Resources',
    where: 'On the Learn page, after the articles',
    noun: 'resource',
    parts: ILLUSTRATED,
    isOrdered: true,
  },
  faqs: {
    name: 'FAQs',
    where: 'In Help, under the heading of their group',
    noun: 'question',
    parts: { title: 'Question', content: 'Answer' },
    isOrdered: true,
    groups: 'headings',
  },
  instruction_pages: {
    name: 'Instructions',
    where: 'In Help, a page each',
    noun: 'page',
    parts: PAGE,
    isOrdered: true,
  },
  privacy: single('privacy', 'Privacy policy', 'The privacy page', PAGE),
  terms: single('terms', 'Terms of use', 'The terms that people accept when they register', PAGE),
  opt_in_participation: single(
    'opt_in_participation',
    'Opt-in for participation',
    'The consent page, if its link is on',
    PAGE,
  ),
  mobile_overlay: single(
    'mobile_overlay',
    'App invitation',
    'A popup on phones, if a store link is set',
    WORDS,
  ),
  '404': {
    name: 'Page not found',
    where: 'One of these, at random, at an address that has no page',
    noun: 'message',
    parts: ILLUSTRATED,
  },
  emails: {
    name: 'Email templates',
    where: 'The wording of the mail that the program sends',
    parts: { title: 'Subject', content: 'Body' },
    keys: MAIL_TEMPLATES,
    alwaysShown: true,
  },
} satisfies Record<string, ContentCategory>;

export type CategoryKey = keyof typeof CATEGORIES;

/** Everything that staff can word, by the category's key. */
export const EDITABLE_CATEGORIES: Record<CategoryKey, ContentCategory> = CATEGORIES;

export const isCategoryKey = (key: string): key is CategoryKey => Object.hasOwn(CATEGORIES, key);

export function canHide({ alwaysShown }: ContentCategory, key: string): boolean {
  return alwaysShown !== true && !alwaysShown?.includes(key);
}

export const normalKey = (typed: string): string => typed.toLowerCase().replace(/\s+/g, '_');
