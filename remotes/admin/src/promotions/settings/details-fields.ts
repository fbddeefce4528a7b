import type { PromotionRow } from '@brushwork/contracts/api/promotion-list';
import type { PromotionSettings } from '@brushwork/contracts/api/promotion-setup';
import { defaultGoal, SETUP_LIMITS } from '@brushwork/contracts/promotion-setup';
import { addDays, daysBetween } from '@brushwork/shared/ui';
import type { FormItem } from '../../kit/form/field-list';
import {
  checkbox,
  day,
  lines,
  number,
  type Option,
  optionalDay,
  optionalNumber,
  optionalText,
  select,
  text,
} from '../../kit/form/fields';
import { isWholeDay, lastDayText, parentPromotion, programLength, timeZone } from './controls';

type Fields = FormItem<PromotionSettings>[];

export interface Choices {
  organizations: Option<number>[];
  collections: Option<number>[];
  parents: PromotionRow[];
}

/** The other dates keep their distance from the program's first or last day. */
function movedDates(
  values: PromotionSettings,
  starts_on: string,
  length: number,
): Partial<PromotionSettings> {
  if (!isWholeDay(starts_on)) return {};
  const ends_on = addDays(starts_on, length - 1);
  const endMoves = daysBetween(values.ends_on, ends_on);
  const startMoves = endMoves - (length - values.program_length);
  const move = (date: string, days: number): string =>
    isWholeDay(date) ? addDays(date, days) : date;
  const closesEarly = values.registration_ends_on < values.ends_on;
  return {
    ends_on,
    launch_on: move(values.launch_on, startMoves),
    registration_starts_on: move(values.registration_starts_on, startMoves),
    registration_ends_on: move(values.registration_ends_on, closesEarly ? startMoves : endMoves),
    logging_ends_on: move(values.logging_ends_on, endMoves),
    disabled_on: values.disabled_on && move(values.disabled_on, endMoves),
  };
}

const identity = ({ id }: PromotionSettings, { organizations, parents }: Choices): Fields => [
  { heading: 'Name and address' },
  {
    name: 'name',
    label: 'Name',
    control: text({ maxLength: SETUP_LIMITS.nameLength }),
    hint: 'What staff see in lists.',
    required: true,
    half: true,
  },
  {
    name: 'program_name',
    label: 'Program name',
    control: text(),
    hint: 'What participants see.',
    required: true,
    half: true,
  },
  {
    name: 'subdomain',
    label: 'Subdomain',
    control: text({ maxLength: SETUP_LIMITS.subdomainLength }),
    hint: 'Changing it breaks links already shared.',
    required: true,
    half: true,
  },
  {
    name: 'domain',
    label: 'Own domain',
    control: optionalText({ placeholder: 'wellness.example.com' }),
    hint: 'Point it at this site first. Links then use it.',
    half: true,
  },
  { name: 'organization_id', label: 'Organization', control: select(organizations), half: true },
  {
    name: 'parent_promotion_id',
    label: 'Parent promotion',
    control: parentPromotion(parents.filter((parent) => parent.id !== id)),
    half: true,
  },
  {
    name: 'is_parent',
    label: 'This is a parent promotion',
    control: checkbox,
    hint: 'Its children take their activities, text and pictures from it.',
  },
];

const dates = (values: PromotionSettings): Fields => [
  {
    heading: 'Dates',
    hint:
      values.participants_count > 0
        ? 'People have already joined. What they logged keeps its dates, and competitions do not move.'
        : 'The other dates move with the first day and the length.',
  },
  {
    name: 'starts_on',
    label: 'First day',
    control: day,
    hint: 'Logging opens on this day.',
    required: true,
    half: true,
    alsoSets: (starts_on) => movedDates(values, starts_on, values.program_length),
  },
  {
    name: 'program_length',
    label: 'Length',
    control: programLength,
    hint: lastDayText(values),
    half: true,
    alsoSets: (length) => ({
      ...movedDates(values, values.starts_on, length),
      default_goal: defaultGoal(length / 7),
    }),
  },
  {
    name: 'launch_on',
    label: 'Launch',
    control: day,
    hint: 'Until then the site shows a countdown.',
    required: true,
    half: true,
  },
  {
    name: 'time_zone',
    label: 'Time zone',
    control: timeZone,
    hint: 'These dates turn at midnight here.',
    half: true,
  },
  {
    name: 'registration_starts_on',
    label: 'Registration starts',
    control: day,
    required: true,
    half: true,
  },
  {
    name: 'registration_ends_on',
    label: 'Registration ends',
    control: day,
    required: true,
    half: true,
  },
  {
    name: 'logging_ends_on',
    label: 'Logging ends',
    control: day,
    hint: 'The last day to fill in earlier days.',
    required: true,
    half: true,
  },
  {
    name: 'disabled_on',
    label: 'Disabled after',
    control: optionalDay,
    hint: 'The site then closes. Empty keeps it open.',
    half: true,
  },
];

const JOINING: Fields = [
  { heading: 'Who can join' },
  {
    name: 'max_participants',
    label: 'Seats',
    control: optionalNumber({ min: 1 }),
    hint: 'Empty has no limit.',
    half: true,
  },
  {
    name: 'pilot_password',
    label: 'Pilot password',
    control: optionalText({ autoComplete: 'off' }),
    hint: 'Opens the site before launch.',
    half: true,
  },
  {
    name: 'allowed_email_domains',
    label: 'Email domains',
    control: lines({ rows: 2 }),
    hint: 'One to a line, such as example.com. Empty allows any address.',
  },
  {
    name: 'is_registration_closed',
    label: 'Close registration',
    control: checkbox,
    hint: 'Stops new registrations, whatever the dates.',
  },
];

const POINTS: Fields = [
  { heading: 'Points', hint: 'Points that were already earned keep their value.' },
  { name: 'default_goal', label: 'Goal', control: number({ min: 10 }), half: true },
  {
    name: 'max_activities_day',
    label: 'Activities a day',
    control: number({ min: 1 }),
    half: true,
  },
  {
    name: 'entry_points',
    label: 'Points for an activity',
    control: number({ min: 1 }),
    half: true,
  },
  { name: 'trivia_points', label: 'Points for a quiz', control: number({ min: 0 }), half: true },
  { name: 'bonus_points', label: 'Points for a bonus', control: number({ min: 1 }), half: true },
  {
    name: 'works_point_value',
    label: 'Cost of a painting',
    control: number({ min: 20 }),
    half: true,
  },
];

export function styleFields({ is_default }: PromotionSettings, { collections }: Choices): Fields {
  const inherited = { value: null, label: 'Inherited' };
  const sameAsPersonal = {
    value: null,
    label: is_default ? 'Same as personal' : 'Inherited, or same as personal',
  };
  return [
    { heading: 'Style collections', hint: 'One more style unlocks each week.' },
    {
      name: 'collection_id',
      label: 'Personal paintings',
      control: select<number | null>(is_default ? collections : [inherited, ...collections]),
      half: true,
    },
    {
      name: 'default_competition_collection_id',
      label: 'Team paintings',
      control: select<number | null>([sameAsPersonal, ...collections]),
      half: true,
    },
  ];
}

const STORE_LINKS: Fields = [
  { heading: 'Your own mobile app', hint: 'Offered on phones while the mobile app feature is on.' },
  {
    name: 'ios_app_link',
    label: 'App Store link',
    control: optionalText({ type: 'url' }),
    half: true,
  },
  {
    name: 'android_app_link',
    label: 'Google Play link',
    control: optionalText({ type: 'url' }),
    half: true,
  },
];

export const detailsFields = (values: PromotionSettings, choices: Choices): Fields => [
  ...identity(values, choices),
  ...dates(values),
  ...JOINING,
  ...POINTS,
  ...styleFields(values, choices),
  ...STORE_LINKS,
];
