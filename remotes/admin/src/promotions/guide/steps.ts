import type { Organization, Reseller } from '@brushwork/contracts/api/organizations';
import type { PromotionRow } from '@brushwork/contracts/api/promotion-list';
import { SETUP_LIMITS } from '@brushwork/contracts/promotion-setup';
import type { FormItem } from '../../kit/form/field-list';
import { checkbox, day, select, text } from '../../kit/form/fields';
import { image } from '../../kit/upload/image-field';
import { optionsFrom } from '../../organizations/queries';
import {
  isWholeDay,
  lastDayText,
  parentPromotion,
  programLength,
  theme,
  timeZone,
} from '../settings/controls';
import { FEATURES } from '../settings/features';
import { type Answers, GUIDE_FLAGS, subdomainFrom } from './answers';

export interface Known {
  organizations: Organization[];
  resellers: Reseller[];
  parents: PromotionRow[];
}

export interface Step {
  label: string;
  question: string;
  fields: (answers: Answers, known: Known) => FormItem<Answers>[];
}

const name = text({ maxLength: SETUP_LIMITS.nameLength, autoComplete: 'off' });

export const STEPS: readonly [Step, ...Step[]] = [
  {
    label: 'Who',
    question: 'Who is it for?',
    fields: ({ organization_id, reseller_id }, { organizations, resellers }) => [
      {
        name: 'organization_id',
        label: 'Organization',
        control: select<number | null>([
          { value: null, label: 'A new organization' },
          ...optionsFrom(organizations),
        ]),
      },
      !organization_id && {
        name: 'organization_name',
        label: 'Organization name',
        control: name,
        hint: 'The employer, as its people know it.',
        required: true,
      },
      !organization_id && {
        name: 'reseller_id',
        label: 'Reseller',
        control: select<number | null>([
          ...optionsFrom(resellers),
          { value: null, label: 'A new reseller' },
        ]),
        hint: 'Resellers group organizations. If you run the site for yourself, leave this as it is.',
      },
      !organization_id &&
        !reseller_id && {
          name: 'reseller_name',
          label: 'Reseller name',
          control: name,
          required: true,
        },
    ],
  },
  {
    label: 'Name',
    question: 'What is it called?',
    fields: ({ is_parent, parent_promotion_id }, { parents }) => [
      {
        name: 'name',
        label: 'Promotion name',
        control: name,
        hint: 'What staff see in lists, such as Acme Spring.',
        required: true,
        alsoSets: (typed, before) =>
          before.subdomain === subdomainFrom(before.name)
            ? { subdomain: subdomainFrom(typed) }
            : {},
      },
      {
        name: 'program_name',
        label: 'Program name',
        control: text({ maxLength: 60 }),
        hint: 'What participants see.',
        required: true,
      },
      {
        name: 'subdomain',
        label: 'Subdomain',
        control: text({ maxLength: SETUP_LIMITS.subdomainLength, autoComplete: 'off' }),
        hint: 'The first part of its web address.',
        required: true,
      },
      !is_parent &&
        parents.length > 0 && {
          name: 'parent_promotion_id',
          label: 'Parent promotion',
          control: parentPromotion(parents),
        },
      !parent_promotion_id && {
        name: 'is_parent',
        label: 'This is a parent promotion',
        control: checkbox,
        hint: 'For grouping several promotions that share their content.',
      },
    ],
  },
  {
    label: 'When',
    question: 'When does it run?',
    fields: (answers) => [
      {
        name: 'starts_on',
        label: 'First day',
        control: day,
        hint: 'Logging opens on this day.',
        required: true,
        half: true,
        alsoSets: (starts_on) =>
          isWholeDay(starts_on) && starts_on < answers.launch_on ? { launch_on: starts_on } : {},
      },
      {
        name: 'program_length',
        label: 'Length',
        control: programLength,
        hint: lastDayText(answers),
        half: true,
      },
      {
        name: 'launch_on',
        label: 'Launch',
        control: day,
        hint: 'People can register from this day until the program ends.',
        required: true,
      },
      {
        name: 'time_zone',
        label: 'Time zone',
        control: timeZone,
        hint: 'Each participant also has a zone of their own.',
      },
    ],
  },
  {
    label: 'Look',
    question: 'How should it look?',
    fields: () => [
      { name: 'theme', label: 'Theme', control: theme },
      {
        name: 'logo_file_id',
        label: 'Logo',
        control: image(),
        hint: 'You can also add one later.',
      },
    ],
  },
  {
    label: 'People',
    question: 'How will people take part?',
    fields: () => [
      ...GUIDE_FLAGS.map((flag) => ({
        name: flag,
        label: FEATURES[flag].label,
        hint: FEATURES[flag].description,
        control: checkbox,
      })),
      {
        name: 'coordinators',
        label: 'Coordinator’s email',
        control: text({ autoComplete: 'off' }),
        hint: 'They register like everyone else, and then run the program from the dashboard. You can also add one later.',
      },
    ],
  },
];
