import type { CategoryKey, ContentCategory } from '@brushwork/contracts/content-categories';
import { createContext, use } from 'react';

export interface Category extends ContentCategory {
  key: CategoryKey;
  /** The address of its list. */
  path: string;
  /** The screen that leads to it, unless the menu does. */
  back?: { to: string; label: string };
}

export const OpenCategory = createContext<Category | null>(null);

export function useCategory(): Category {
  const category = use(OpenCategory);
  if (!category) throw new Error('This screen needs a category around it.');
  return category;
}
