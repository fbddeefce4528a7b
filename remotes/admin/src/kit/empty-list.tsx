import { Inbox } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './empty-list.module.css';

interface EmptyListProps {
  title: string;
  icon?: ReactNode;
  children?: ReactNode;
}

/** Holds the place of a list that has no rows. In a panel it takes a single line. */
export function EmptyList({ title, icon = <Inbox />, children }: EmptyListProps): ReactElement {
  return (
    <div className={styles.empty}>
      <span className={styles.icon}>{icon}</span>
      <p className={styles.title}>{title}</p>
      {children && <p>{children}</p>}
    </div>
  );
}
