import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './drawer.module.css';

interface DrawerProps {
  icon: ReactNode;
  title: string;
  /** A few words that show even while it is closed. */
  note?: ReactNode;
  startsOpen?: boolean;
  children: ReactNode;
}

/** A part of the logging screen that folds down to one line. */
export function Drawer({ icon, title, note, startsOpen, children }: DrawerProps): ReactElement {
  return (
    <details className={styles.drawer} open={startsOpen}>
      <summary>
        {icon}
        <strong>{title}</strong>
        <small>{note}</small>
        <ChevronDown size={18} />
      </summary>
      {children}
    </details>
  );
}
