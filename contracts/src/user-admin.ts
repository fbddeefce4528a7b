export const USER_ADMIN_LIMITS = {
  /** Either way, in one correction. */
  correctionPoints: 10_000,
  reasonLength: 200,
  assignedPromotions: 1000,
} as const;
