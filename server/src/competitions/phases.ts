import type { Competition } from '@brushwork/contracts/api/promotions';
import { addDays, type Day, daysBetween, earlier } from '../calendar/days';
import type { CompetitionRecord } from './tables';

/** In days. */
export function lengthOf(
  play: Pick<CompetitionRecord, 'competition_starts_on' | 'competition_ends_on'>,
): number {
  return daysBetween(play.competition_starts_on, play.competition_ends_on) + 1;
}

/** The last day on which a score can change. */
export function freezeDay(competition: CompetitionRecord): Day {
  return addDays(competition.competition_ends_on, competition.freeze_team_scores);
}

export function isFrozen(competition: CompetitionRecord, today: Day): boolean {
  return today > freezeDay(competition);
}

export function isEnrolling(competition: CompetitionRecord, today: Day): boolean {
  return competition.enrollment_starts_on <= today && today <= competition.enrollment_ends_on;
}

/** 0 before play starts, and the last week after it ends. */
export function competitionWeek(competition: CompetitionRecord, day: Day): number {
  const { competition_starts_on: start, competition_ends_on: end } = competition;
  return Math.max(0, Math.floor(daysBetween(start, earlier(day, end)) / 7) + 1);
}

export function weeksIn(competition: CompetitionRecord): number {
  return competitionWeek(competition, competition.competition_ends_on);
}

/** The last week is short unless the competition is a whole number of weeks long. */
export function weekDates(
  competition: CompetitionRecord,
  week: number,
): { starts_on: Day; ends_on: Day } {
  const starts_on = addDays(competition.competition_starts_on, 7 * (week - 1));
  return { starts_on, ends_on: earlier(addDays(starts_on, 6), competition.competition_ends_on) };
}

export function presentCompetition(competition: CompetitionRecord, today: Day): Competition {
  const { competition_starts_on: start, competition_ends_on: end } = competition;
  return {
    ...competition,
    comp_length: lengthOf(competition),
    freeze_team_scores_on: freezeDay(competition),
    weeks: weeksIn(competition),
    current_week: competitionWeek(competition, today),
    current_date: today,
    during_enrollment: isEnrolling(competition, today),
    during_competition: start <= today && today <= end,
    after_competition: today > end,
    is_frozen: isFrozen(competition, today),
  };
}
