import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import styles from './tabs.module.css';

/** For each link or button in `Tabs`. `aria-current` marks the open one, as `NavLink` does. */
export const tabClass: string = clsx(styles.tab);

export interface TabsProps {
  label: string;
  className?: string;
  children: ReactNode;
}

/** A row of links to sibling views, which scrolls sideways when it does not fit. */
export function Tabs({ label, className, children }: TabsProps): ReactElement {
  const ref = useRef<HTMLElement>(null);

  useEffect(() => {
    const row = ref.current;
    const current = row?.querySelector<HTMLElement>('[aria-current]');
    if (row && current && current.offsetLeft + current.offsetWidth > row.clientWidth) {
      row.scrollLeft = current.offsetLeft - current.offsetWidth;
    }
  }, []);

  return (
    <nav ref={ref} aria-label={label} className={clsx(styles.tabs, className)}>
      {children}
    </nav>
  );
}
