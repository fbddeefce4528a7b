export interface ContentCategory {
  /** Whether its items can be read without signing in. */
  isPublic: boolean;
}

/** The categories that `GET …/custom_content` serves. */
export const CONTENT_CATEGORIES = new Map<string, ContentCategory>([
  ['welcome', { isPublic: true }],
  ['activity_categories', { isPublic: false }],
]);
