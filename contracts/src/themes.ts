export const THEME_NAMES = ['gallery', 'harbour', 'plum', 'tree'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export interface Theme {
  label: string;
  /** Dark enough for white text on it, and for use as text on the paper ground. */
  accent: string;
  /** Limits the picture library to one category. */
  pictureCategory?: string;
}

export const THEMES: Record<ThemeName, Theme> = {
  gallery: { label: 'Gallery', accent: '#a8432a' },
  harbour: { label: 'Harbor', accent: '#1f5f8b' },
  plum: { label: 'Plum', accent: '#7a3b69' },
  tree: { label: 'Tree', accent: '#356b3f', pictureCategory: 'trees' },
};
