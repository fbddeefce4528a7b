import { Button } from '@brushwork/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './guidance.module.css';
import { Mascot } from './mascot';

/** The wall is above on a phone, and to the left on a desktop. `none` is for plain news. */
export type Pointing = 'down' | 'wall' | 'none';

interface PopoverProps {
  title: string;
  points: Pointing;
  action?: ReactNode;
  onDismiss: () => void;
  children: ReactNode;
}

/** A speech bubble that makes room for itself, so that it never covers what it explains. */
export function Popover({
  title,
  points,
  action,
  onDismiss,
  children,
}: PopoverProps): ReactElement {
  return (
    <div className={styles.popover} data-points={points} role="status" aria-label={title}>
      <Mascot size={52} />
      <div className={styles.words}>
        <strong>{title}</strong>
        {children}
        <div className={styles.actions}>
          {action}
          <Button variant="secondary" onClick={onDismiss}>
            Got it
          </Button>
        </div>
      </div>
    </div>
  );
}
