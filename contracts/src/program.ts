/** What the server and the editors of a program's activities, competitions and levels share. */

export const ACTIVITY_LIMITS = {
  perPromotion: 500,
  nameLength: 100,
  /** The blurb, and each text of a quiz. */
  sentenceLength: 500,
  htmlLength: 100_000,
  answers: 10,
  /** Of the longest program. */
  lastWeek: 8,
  lastSequence: 1000,
} as const;

export const COMPETITION_DEFAULTS = {
  team_size_min: 4,
  team_size_max: 4,
  freeze_team_scores: 1,
  behavior_label: 'Thrive',
  behavior_feature_label: 'Thrive Thursday',
  works_value: 400,
};

export const COMPETITION_LIMITS = {
  perPromotion: 50,
  labelLength: 40,
  freezeDays: 60,
  worksValue: 100_000,
  firstDay: '2000-01-01',
  lastDay: '2099-12-31',
} as const;

/** A change to any of these has every team's score worked out again. */
export const SCORING_SETTINGS = [
  'competition_starts_on',
  'comp_length',
  'freeze_team_scores',
  'works_value',
  'team_size_min',
] as const;

export const BEHAVIOR_LIMITS = { perList: 400, nameLength: 100, descriptionLength: 500 } as const;

export const LEVEL_LIMITS = { perPromotion: 50, nameLength: 60 } as const;

/** Levels divide the goal evenly. `index` counts from 0. */
export function levelPoints(goal: number, index: number, levelCount: number): number {
  return Math.ceil((goal * (index + 1)) / levelCount);
}
