import type { PromotionFlag } from '@brushwork/contracts/flags';

export const FEATURE_GROUPS = [
  'Together',
  'Joining',
  'Profile fields',
  'Studio',
  'Steps and devices',
  'Site',
] as const;

export interface Feature {
  group: (typeof FEATURE_GROUPS)[number];
  label: string;
  description: string;
  /** What to say before it is turned on or off. Without it, the change is made at once. */
  confirm?: { on: string; off: string };
}

const profileField = (label: string, what = label.toLowerCase()): Feature => ({
  group: 'Profile fields',
  label,
  description: `Registration and Settings ask for ${what}.`,
});

const vendor = (label: string): Feature => ({
  group: 'Steps and devices',
  label,
  description: 'Stored only. Participants are not offered it, as there is no connector.',
});

/** A flag without an entry here does not compile. */
export const FEATURES: Record<PromotionFlag, Feature> = {
  is_teams_enabled: {
    group: 'Together',
    label: 'Teams',
    description: 'People form teams and paint together. It needs a competition.',
    confirm: {
      on: 'Participants will see teams as soon as the promotion has a competition.',
      off: 'Teams and their leaderboard will be hidden from participants. Nothing is deleted.',
    },
  },
  is_buddy_feature_displayed: {
    group: 'Together',
    label: 'Friends',
    description: 'People add friends, compare points and give each other bonuses.',
  },
  is_wall_enabled: {
    group: 'Together',
    label: 'Wall',
    description: 'Posts, comments and likes, and the expert wall.',
  },
  is_wall_friends_only: {
    group: 'Together',
    label: 'Friends-only wall',
    description: 'People see only their own posts, their friends’ and the experts’.',
  },
  is_automatic_wall_post_enabled: {
    group: 'Together',
    label: 'Automatic wall posts',
    description: 'A painting is posted to the wall when it enters the gallery.',
  },
  anonymous_gift_enabled: {
    group: 'Together',
    label: 'Anonymous gifts',
    description: 'A bonus can be given without the giver’s name.',
  },
  is_show_individual_leaderboard: {
    group: 'Together',
    label: 'Individual leaderboard',
    description: 'Ranks the people who opt in.',
  },
  is_show_location_leaderboard: {
    group: 'Together',
    label: 'Location leaderboard',
    description: 'Ranks locations by their average. It needs Locations.',
  },

  is_location_displayed: {
    group: 'Joining',
    label: 'Locations',
    description: 'People choose where they work, and can filter the wall and gallery by it.',
    confirm: {
      on: 'People will be asked for their location, from the list under Locations.',
      off: 'People will no longer be asked for a location. Those already chosen are kept.',
    },
  },
  is_verification_enabled: {
    group: 'Joining',
    label: 'Verification',
    description: 'Only people with an identifier on the eligibility list can register.',
    confirm: {
      on: 'Nobody will be able to register without an identifier from the eligibility list.',
      off: 'People will be able to register without an identifier.',
    },
  },
  is_eligibility_displayed: {
    group: 'Joining',
    label: 'Eligibility tab',
    description: 'Coordinators manage the eligibility list on their dashboard.',
  },
  show_opt_in_participation_link: {
    group: 'Joining',
    label: 'Participation opt-in',
    description: 'Offers a page that records a person’s consent to take part.',
  },

  is_gender_displayed: profileField('Gender'),
  is_birthday_displayed: profileField('Birthday', 'a birthday'),
  is_address_displayed: profileField('Address', 'a postal address'),
  is_phone_displayed: profileField('Phone', 'a phone number'),
  is_social_media_displayed: profileField('Social media', 'a social media profile'),
  is_time_zone_displayed: {
    group: 'Profile fields',
    label: 'Time zone',
    description: 'Registration asks for a time zone. Without this, the browser’s is used.',
  },

  is_goal_page_enabled: {
    group: 'Studio',
    label: 'Goal page',
    description: 'People can set a goal of their own.',
  },
  all_crop_sizes: {
    group: 'Studio',
    label: 'All canvas shapes',
    description: 'Offers wide and tall canvases as well as square.',
  },
  is_mascot_hidden: {
    group: 'Studio',
    label: 'Hide the mascot',
    description: 'Removes the small figure from popups and empty screens.',
  },
  is_feedback_enabled: {
    group: 'Studio',
    label: 'Feedback',
    description: 'Participants can send feedback to their coordinators.',
  },

  is_devices_enabled: {
    group: 'Steps and devices',
    label: 'Devices',
    description: 'A phone or another service can send a person’s daily steps and minutes.',
  },
  disable_manual_logging: {
    group: 'Steps and devices',
    label: 'No typed amounts',
    description: 'Steps and minutes can come only from a device.',
  },
  is_manual_override_enabled: {
    group: 'Steps and devices',
    label: 'Correcting device amounts',
    description: 'People can change an amount that a device sent.',
  },
  is_fitbit_enabled: vendor('Fitbit'),
  is_healthkit_enabled: vendor('HealthKit'),
  is_validic_enabled: vendor('Validic'),

  is_video_enabled: {
    group: 'Site',
    label: 'Videos',
    description: 'Shows your videos on the welcome page and in How It Works.',
  },
  is_mobile_enabled: {
    group: 'Site',
    label: 'Mobile app',
    description: 'Offers your own app on phones. It needs store links, under Details.',
  },
  is_timeout_enabled: {
    group: 'Site',
    label: 'Idle timeout',
    description: 'Logs people out after 20 quiet minutes and a 5-minute warning.',
  },
  hide_privacy_link: {
    group: 'Site',
    label: 'Hide the privacy link',
    description: 'Removes it from the footer and from registration.',
  },
  is_launchpad: {
    group: 'Site',
    label: 'Launchpad',
    description:
      'Hides Promotional Tools and password changes, and shows super users only Reports. Coordinators keep access after the site closes.',
  },
};
