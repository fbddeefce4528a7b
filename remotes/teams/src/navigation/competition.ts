import type { Competition } from '@brushwork/contracts/api/promotions';
import { usePromotion } from '@brushwork/shared/platform';
import { formatDay } from '@brushwork/shared/ui';

/** For components that are shown only when there is one. */
export function useCompetition(): Competition {
  const competition = usePromotion().current_competition;
  if (!competition) throw new Error('There is no team competition.');
  return competition;
}

function playText(competition: Competition): string {
  const { current_week, weeks, freeze_team_scores_on, competition_starts_on } = competition;
  if (competition.is_frozen) return 'The competition is over, and the scores are final.';
  if (competition.after_competition) {
    return `The competition is over. Late logs count until ${formatDay(freeze_team_scores_on)}.`;
  }
  if (competition.during_competition) return `Week ${current_week} of ${weeks}.`;
  return `Painting starts on ${formatDay(competition_starts_on)}.`;
}

export function phaseText(competition: Competition): string {
  const { current_date, enrollment_starts_on, enrollment_ends_on } = competition;
  const play = playText(competition);
  if (current_date < enrollment_starts_on) {
    return `Enrollment opens on ${formatDay(enrollment_starts_on)}. ${play}`;
  }
  if (!competition.during_enrollment) return play;
  return `${play} Enrollment is open until ${formatDay(enrollment_ends_on, 'short')}.`;
}

export function sizeText({ team_size_min: min, team_size_max: max }: Competition): string {
  return min === max ? String(min) : `${min} to ${max}`;
}
