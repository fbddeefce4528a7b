import { Alert } from '@brushwork/shared/ui';
import type { ReactNode } from 'react';
import { useShellState } from '../state/store';
import styles from './offline.module.css';
import { forgetWrites } from './outbox';
import { selectRefused } from './outbox-slice';
import { keyOf } from './stored-writes';

/** Says why a write that waited was not accepted, on every page, until it is dismissed. */
export function Refusals(): ReactNode {
  const refused = useShellState(selectRefused);
  if (refused.length === 0) return null;
  return (
    <div className={styles.refusals}>
      {refused.map((write) => (
        <Alert
          key={keyOf(write)}
          kind="error"
          title={`Not saved: ${write.label}`}
          onDismiss={() => forgetWrites([write])}
        >
          {write.detail}, made while you were offline. {write.refusal}
        </Alert>
      ))}
    </div>
  );
}
