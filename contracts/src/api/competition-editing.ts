import { z } from 'zod';
import { COMPETITION_LIMITS } from '../program';
import { defineRoutes } from '../route';
import { TEAM_LIMITS } from '../teams';
import { inPromotion, oneItem } from './program-editing';
import { competition } from './promotions';
import { day, nothing, one, page, pageQuery, requiredText, revision } from './schemas';
import { wholeNumber } from './setup-fields';

const { labelLength, freezeDays, worksValue, firstDay, lastDay } = COMPETITION_LIMITS;

const editableCompetition = competition.extend({ teams_count: z.number(), revision });
export type EditableCompetition = z.infer<typeof editableCompetition>;

const plausibleDay = day.refine(
  (value) => firstDay <= value && value <= lastDay,
  `Date must be from ${firstDay} to ${lastDay}.`,
);

const schedule = {
  enrollment_starts_on: plausibleDay,
  enrollment_ends_on: plausibleDay,
  competition_starts_on: plausibleDay,
  /** In days. The last day is the start plus this, less one. */
  comp_length: wholeNumber('Length', 1, TEAM_LIMITS.competitionDays),
};

const competitionChanges = z.object({
  enrollment_starts_on: schedule.enrollment_starts_on.exactOptional(),
  enrollment_ends_on: schedule.enrollment_ends_on.exactOptional(),
  competition_starts_on: schedule.competition_starts_on.exactOptional(),
  comp_length: schedule.comp_length.exactOptional(),
  team_size_min: wholeNumber('Smallest team', 1, TEAM_LIMITS.members).exactOptional(),
  team_size_max: wholeNumber('Largest team', 1, TEAM_LIMITS.members).exactOptional(),
  freeze_team_scores: wholeNumber('Days until scores freeze', 0, freezeDays).exactOptional(),
  works_value: wholeNumber('Works value', 1, worksValue).exactOptional(),
  behavior_label: requiredText('Behavior label', labelLength).exactOptional(),
  behavior_feature_label: requiredText('Behavior feature label', labelLength).exactOptional(),
});

export const competitionEditingRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/competitions': {
    summary: "A promotion's competitions, earliest first",
    ...inPromotion,
    query: z.object(pageQuery(0)),
    response: page(editableCompetition),
  },
  'GET /api/promotions/{promotion_id}/competitions/{id}': {
    summary: 'A competition for its editor',
    ...oneItem,
    response: one(editableCompetition),
  },
  'POST /api/promotions/{promotion_id}/competitions': {
    summary: 'Add a competition, with the default behaviors',
    ...inPromotion,
    body: competitionChanges.extend(schedule),
    response: one(editableCompetition),
    status: 201,
  },
  'PUT /api/promotions/{promotion_id}/competitions/{id}': {
    summary: 'Change a competition',
    ...oneItem,
    body: competitionChanges.extend({ revision: revision.optional() }),
    response: one(editableCompetition),
  },
  'DELETE /api/promotions/{promotion_id}/competitions/{id}': {
    summary: 'Delete a competition that nobody has taken part in',
    ...oneItem,
    response: nothing,
  },
});
export type CompetitionEditingRoutes = typeof competitionEditingRoutes;
