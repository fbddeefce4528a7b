export const ART_LIMITS = {
  nameLength: 80,
  descriptionLength: 300,
  categoryLength: 40,
  /** In each of a promotion's three libraries. */
  libraryItems: 1_000,
  styles: 500,
  collections: 200,
  stylesInCollection: 52,
  previewsPerHour: 200,
} as const;

export const LIBRARIES = ['works_images', 'frame_images', 'profile_images'] as const;
export type LibraryName = (typeof LIBRARIES)[number];
