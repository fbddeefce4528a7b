import type { Competition } from '@brushwork/contracts/api/promotions';
import { formatDay } from '@brushwork/shared/ui';
import type { Tone } from '../kit/screen';
import { dayText } from '../kit/when';

/** "Jan 4 to Feb 14, 2027". */
export function spanText(first: string, last: string): string {
  if (first === last) return dayText(first);
  const isOneYear = first.slice(0, 4) === last.slice(0, 4);
  return `${isOneYear ? formatDay(first, 'short') : dayText(first)} to ${dayText(last)}`;
}

export function playText({ competition_starts_on, competition_ends_on }: Competition): string {
  return spanText(competition_starts_on, competition_ends_on);
}

export function phaseOf(competition: Competition): { label: string; tone: Tone } {
  if (competition.is_frozen) return { label: 'Scores frozen', tone: 'plain' };
  if (competition.after_competition) return { label: 'Ended', tone: 'warning' };
  if (competition.during_competition) {
    return { label: `Week ${competition.current_week} of ${competition.weeks}`, tone: 'good' };
  }
  if (competition.during_enrollment) return { label: 'Enrolling', tone: 'accent' };
  return { label: 'Upcoming', tone: 'plain' };
}
