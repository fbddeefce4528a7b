import type { BehaviorChanges } from '@brushwork/contracts/api/behavior-editing';
import { type Day, spellDay } from '../calendar/days';
import type { CompetitionRecord } from '../competitions/tables';
import { invalid } from '../platform/errors';

type Play = Pick<CompetitionRecord, 'competition_starts_on' | 'competition_ends_on'>;
type Dates = Pick<BehaviorChanges, 'start' | 'end'>;

/** A behaviour's days as they are stored. One without a competition is a default, and has none. */
export function acceptDates(play: Play | undefined, { start, end: givenEnd }: Dates): Dates {
  if (!play) {
    if (start || givenEnd) throw invalid('A default behavior has no dates.', 'start');
    return {};
  }
  if (!start) throw invalid('Start date is required.', 'start');
  const end = givenEnd ?? start;
  const { competition_starts_on: first, competition_ends_on: last } = play;
  const isOutside = (day: Day): boolean => day < first || day > last;
  if (isOutside(start) || isOutside(end)) {
    throw invalid(
      `Dates should fit the competition dates range. (${spellDay(first)} to ${spellDay(last)})`,
      isOutside(start) ? 'start' : 'end',
    );
  }
  if (start > end) throw invalid('Start date should be before end date.', 'start');
  return { start, end };
}
