import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from '../button/button';
import styles from './alert.module.css';

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

export interface AlertProps {
  /** An `error` interrupts a screen reader; the others wait their turn. Default: `info`. */
  kind?: keyof typeof ICONS;
  title?: string;
  onDismiss?: () => void;
  className?: string;
  children: ReactNode;
}

export function Alert({
  kind = 'info',
  title,
  onDismiss,
  className,
  children,
}: AlertProps): ReactElement {
  const Icon = ICONS[kind];
  return (
    <div
      className={clsx(styles.alert, styles[kind], className)}
      role={kind === 'error' ? 'alert' : 'status'}
    >
      <Icon size={20} />
      <div className={styles.text}>
        {title && <strong>{title}</strong>}
        <div>{children}</div>
      </div>
      {onDismiss && <IconButton label="Dismiss" icon={<X />} onClick={onDismiss} />}
    </div>
  );
}
