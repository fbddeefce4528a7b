export interface Theme {
  /** Dark enough for white text on it, and for use as text on the paper ground. */
  accent: string;
  /** Limits the picture library to one category. */
  pictureCategory?: string;
}

const GALLERY: Theme = { accent: '#a8432a' };

export const THEMES: Record<string, Theme> = {
  gallery: GALLERY,
  harbour: { accent: '#1f5f8b' },
  plum: { accent: '#7a3b69' },
  tree: { accent: '#356b3f', pictureCategory: 'trees' },
};

export function themeOf(promotion: { theme: string }): Theme {
  return THEMES[promotion.theme] ?? GALLERY;
}
