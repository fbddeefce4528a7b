import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import styles from './page.module.css';

export interface PageProps {
  /** The screen's `h1`. A screen that leaves it out supplies its own. */
  title?: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  /** Default: `wide`. */
  width?: 'narrow' | 'medium' | 'wide';
  className?: string;
  children?: ReactNode;
}

/** A screen's margins and heading. Its children are stacked with even space between them. */
export function Page({
  title,
  lead,
  actions,
  width = 'wide',
  className,
  children,
}: PageProps): ReactElement {
  return (
    <div className={clsx(styles.page, styles[width], className)}>
      {title && (
        <header className={styles.header}>
          <div className={styles.heading}>
            <h1>{title}</h1>
            {lead && <p>{lead}</p>}
          </div>
          {actions && <div className={styles.actions}>{actions}</div>}
        </header>
      )}
      {children}
    </div>
  );
}
