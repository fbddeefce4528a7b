import type { PromotionFlag } from './flags';

export const GENDERS = ['Female', 'Male', 'Non-binary', 'Other'] as const;

/** The optional profile fields, each with the flag that makes a promotion ask for it. */
export const FLAGGED_FIELDS = {
  gender: 'is_gender_displayed',
  birthday: 'is_birthday_displayed',
  phone: 'is_phone_displayed',
  address: 'is_address_displayed',
  social_media: 'is_social_media_displayed',
} as const satisfies Record<string, PromotionFlag>;
export type FlaggedField = keyof typeof FLAGGED_FIELDS;

export const PROFILE_LIMITS = {
  nameLength: 60,
  phoneLength: 30,
  addressLength: 300,
  socialMediaLength: 200,
  minGoal: 10,
  maxGoal: 10_000,
} as const;
