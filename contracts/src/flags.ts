/** Every promotion flag with its default. A promotion stores only the flags that it changes. */
export const PROMOTION_FLAG_DEFAULTS = {
  all_crop_sizes: false,
  anonymous_gift_enabled: true,
  disable_manual_logging: false,
  hide_privacy_link: false,
  is_address_displayed: false,
  is_automatic_wall_post_enabled: false,
  is_birthday_displayed: false,
  is_buddy_feature_displayed: true,
  is_devices_enabled: false,
  is_eligibility_displayed: false,
  is_feedback_enabled: true,
  is_fitbit_enabled: false,
  is_gender_displayed: false,
  is_goal_page_enabled: true,
  is_healthkit_enabled: false,
  is_launchpad: false,
  is_location_displayed: false,
  is_manual_override_enabled: false,
  is_mascot_hidden: false,
  is_mobile_enabled: false,
  is_phone_displayed: false,
  is_show_individual_leaderboard: true,
  is_show_location_leaderboard: false,
  is_social_media_displayed: false,
  is_teams_enabled: false,
  is_time_zone_displayed: false,
  is_timeout_enabled: false,
  is_validic_enabled: false,
  is_verification_enabled: false,
  is_video_enabled: false,
  is_wall_enabled: true,
  is_wall_friends_only: false,
  show_opt_in_participation_link: false,
};
export type PromotionFlag = keyof typeof PROMOTION_FLAG_DEFAULTS;
export type PromotionFlags = Record<PromotionFlag, boolean>;
export const PROMOTION_FLAGS = Object.keys(PROMOTION_FLAG_DEFAULTS) as PromotionFlag[];

/** Flags that a user sets for themselves: what they have seen, and how they like the app. */
export const PREFERENCE_FLAGS = [
  'has_been_home',
  'has_seen_activities_tutorial',
  'has_seen_add_activities_tutorial',
  'has_seen_evaluation_tutorial',
  'has_seen_friends',
  'has_seen_how_it_works_tutorial',
  'has_seen_logging_tutorial',
  'has_seen_previous_art_info',
  'has_seen_read_quiz_tutorial',
  'has_seen_show_original_tutorial',
  'has_seen_stats_tutorial',
  'has_seen_team_tutorial',
  'mobile_overlay_shown',
  'mobile_prompt_dismissed',
  'show_high_contrast',
] as const;
export type PreferenceFlag = (typeof PREFERENCE_FLAGS)[number];

/** Only the server sets `has_seen_tutorial`, when onboarding is done. */
export const USER_FLAGS = [...PREFERENCE_FLAGS, 'has_seen_tutorial'] as const;
export type UserFlag = (typeof USER_FLAGS)[number];
export type UserFlags = Record<UserFlag, boolean>;
