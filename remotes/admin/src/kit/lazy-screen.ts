import type { RouteObject } from '@brushwork/shared/platform';
import type { ComponentType } from 'react';

/** A route whose screen is fetched on its first visit: `lazyScreen('edit', () => import('./x'), 'X')`. */
export function lazyScreen<Name extends string>(
  path: string,
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): RouteObject {
  const lazy = async (): Promise<{ Component: ComponentType }> => ({
    Component: (await load())[name],
  });
  return path === '' ? { index: true, lazy } : { path, lazy };
}
