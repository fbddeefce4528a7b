import type { ElementType, Key, ReactElement } from 'react';
import { jsx, jsxs } from 'react/jsx-runtime';

export { Fragment } from 'react/jsx-runtime';

/** Development builds compile JSX to this. It leads to the runtime that the shell shares. */
export function jsxDEV(
  type: ElementType,
  props: unknown,
  key: Key | undefined,
  hasStaticChildren: boolean,
): ReactElement {
  return (hasStaticChildren ? jsxs : jsx)(type, props, key);
}
