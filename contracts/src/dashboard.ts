export const DASHBOARD_LIMITS = {
  noticeLength: 500,
  /** For each sender. */
  noticesPerDay: 20,
  galleryExportsPerDay: 10,
  galleryExportDays: 7,
  /** A larger gallery comes as several zips. */
  picturesPerZip: 500,
} as const;

/** A search for people to add to a team starts at this many characters. */
export const MEMBER_SEARCH_LENGTH = 3;

/** Feelings and survey answers reach staff only in groups of at least this many people. */
export const SMALLEST_GROUP = 5;
