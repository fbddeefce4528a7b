import { CloudOff, RotateCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../button/button';
import { Spinner } from '../spinner/spinner';
import styles from './states.module.css';

/** Fades in after a moment, so that a quick answer shows no flash of spinner. */
export function LoadingState({ label = 'Loading…' }: { label?: string }): ReactElement {
  return (
    <div className={styles.loading} role="status">
      <Spinner />
      {label}
    </div>
  );
}

export interface EmptyStateProps {
  title: string;
  icon?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ title, icon, action, children }: EmptyStateProps): ReactElement {
  return (
    <div className={styles.state}>
      {icon && <span className={styles.icon}>{icon}</span>}
      <p className={styles.title}>{title}</p>
      {children && <div className={styles.text}>{children}</div>}
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}

export interface ErrorStateProps {
  title?: string;
  message: string;
  onRetry?: () => void;
}

export function ErrorState({
  title = "This couldn't be loaded",
  message,
  onRetry,
}: ErrorStateProps): ReactElement {
  const retry = onRetry && (
    <Button variant="secondary" icon={<RotateCw />} onClick={() => onRetry()}>
      Retry
    </Button>
  );
  return (
    <div role="alert">
      <EmptyState title={title} icon={<CloudOff />} action={retry}>
        {message}
      </EmptyState>
    </div>
  );
}
