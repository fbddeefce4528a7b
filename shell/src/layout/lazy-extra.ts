import { type ComponentType, type LazyExoticComponent, lazy } from 'react';

/** Loads a piece that the page can do without. If its code does not arrive, it is left out. */
export function lazyExtra<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): LazyExoticComponent<ComponentType<Props>> {
  const nothing: ComponentType<Props> = () => null;
  return lazy(async () => ({ default: await load().catch(() => nothing) }));
}
