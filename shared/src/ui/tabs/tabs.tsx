import { clsx } from 'clsx';
import { type FocusEvent, type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import styles from './tabs.module.css';

/** For each link or button in `Tabs`. `aria-current` marks the open one, as `NavLink` does. */
export const tabClass: string = clsx(styles.tab);

/** In place of `tabClass`, for a choice within a view: a week or a category. */
export const pillClass: string = clsx(styles.pill);

export interface TabsProps {
  label: string;
  className?: string;
  children: ReactNode;
}

/** Centres the open tab of a row that does not fit. */
function arrange(row: HTMLElement): void {
  row.toggleAttribute('data-scrolls', row.scrollWidth > row.clientWidth);
  const current = row.querySelector<HTMLElement>('[aria-current]');
  if (current) row.scrollLeft = current.offsetLeft - (row.clientWidth - current.offsetWidth) / 2;
}

/** Browsers leave a focused tab where it is if any part of it shows. */
function showFocused({ target }: FocusEvent<HTMLElement>): void {
  if (target.matches(':focus-visible'))
    target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** A row of links to sibling views, which scrolls sideways when it does not fit. */
export function Tabs({ label, className, children }: TabsProps): ReactElement {
  const ref = useRef<HTMLElement>(null);

  useEffect(() => {
    const row = ref.current;
    if (!row) return;
    // This one reports the first size too.
    const resizes = new ResizeObserver(() => arrange(row));
    const changes = new MutationObserver(() => arrange(row));
    resizes.observe(row);
    changes.observe(row, { subtree: true, childList: true, attributeFilter: ['aria-current'] });
    return () => {
      resizes.disconnect();
      changes.disconnect();
    };
  }, []);

  return (
    <nav
      ref={ref}
      aria-label={label}
      className={clsx(styles.tabs, className)}
      onFocus={showFocused}
    >
      {children}
    </nav>
  );
}
