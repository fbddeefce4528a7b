import type { Competition, Promotion } from '@brushwork/contracts/api/promotions';
import { COMPETITION_DEFAULTS, COMPETITION_LIMITS } from '@brushwork/contracts/program';
import { TEAM_LIMITS } from '@brushwork/contracts/teams';
import { addDays } from '@brushwork/shared/ui';
import type { FormItem } from '../kit/form/field-list';
import { day, number, text } from '../kit/form/fields';
import { dayText } from '../kit/when';

export type CompetitionValues = Pick<
  Competition,
  | keyof typeof COMPETITION_DEFAULTS
  | 'enrollment_starts_on'
  | 'enrollment_ends_on'
  | 'competition_starts_on'
  | 'comp_length'
>;

const WEEK = 7;
const LATER_LENGTH = 28;
const teamSize = number({ min: 1, max: TEAM_LIMITS.members });
const label = text({ maxLength: COMPETITION_LIMITS.labelLength });

/** The first spans the program, and a later one follows the last. Enrollment runs through week 1. */
export function blankCompetition(
  promotion: Promotion,
  last: Competition | undefined,
): CompetitionValues {
  const start = last ? addDays(last.competition_ends_on, WEEK + 1) : promotion.starts_on;
  return {
    ...COMPETITION_DEFAULTS,
    enrollment_starts_on: addDays(start, -WEEK),
    enrollment_ends_on: addDays(start, WEEK - 1),
    competition_starts_on: start,
    comp_length: last ? LATER_LENGTH : promotion.program_length,
  };
}

/** Undefined while the start or the length is still being typed. */
export function lastDayOf({
  competition_starts_on: start,
  comp_length: length,
}: CompetitionValues): string | undefined {
  const isStart = COMPETITION_LIMITS.firstDay <= start && start <= COMPETITION_LIMITS.lastDay;
  const isLength = Number.isInteger(length) && length >= 1 && length <= TEAM_LIMITS.competitionDays;
  return isStart && isLength ? addDays(start, length - 1) : undefined;
}

export function competitionFields(values: CompetitionValues): FormItem<CompetitionValues>[] {
  const lastDay = lastDayOf(values);
  const both = { required: true, half: true };
  return [
    { heading: 'Dates' },
    { name: 'enrollment_starts_on', label: 'Enrollment starts', ...both, control: day },
    { name: 'enrollment_ends_on', label: 'Enrollment ends', ...both, control: day },
    {
      name: 'competition_starts_on',
      label: 'Competition starts',
      hint: 'The first day that counts.',
      ...both,
      control: day,
    },
    {
      name: 'comp_length',
      label: 'Length in days',
      hint: lastDay
        ? `It ends on ${dayText(lastDay)}.`
        : `From 1 to ${TEAM_LIMITS.competitionDays}.`,
      ...both,
      control: number({ min: 1, max: TEAM_LIMITS.competitionDays }),
    },
    { heading: 'Teams and scores' },
    {
      name: 'team_size_min',
      label: 'Smallest team',
      hint: 'A team is official at this size.',
      ...both,
      control: teamSize,
    },
    {
      name: 'team_size_max',
      label: 'Largest team',
      hint: 'It is full at this size.',
      ...both,
      control: teamSize,
    },
    {
      name: 'works_value',
      label: 'Works value',
      hint: "What a week's painting costs a team.",
      ...both,
      control: number({ min: 1, max: COMPETITION_LIMITS.worksValue }),
    },
    {
      name: 'freeze_team_scores',
      label: 'Days until scores freeze',
      hint: 'Late logs count for this long after the end.',
      ...both,
      control: number({ min: 0, max: COMPETITION_LIMITS.freezeDays }),
    },
    { heading: 'Behaviors', hint: 'What participants see them called.' },
    { name: 'behavior_label', label: 'Behavior label', ...both, control: label },
    { name: 'behavior_feature_label', label: 'Behavior feature label', ...both, control: label },
  ];
}
