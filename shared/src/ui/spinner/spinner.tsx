import type { ReactElement } from 'react';
import styles from './spinner.module.css';

/** Decoration, as large as the text around it, unless it is given a `label`. */
export function Spinner({ label }: { label?: string }): ReactElement {
  return label ? (
    <span className={styles.spinner} role="status" aria-label={label} />
  ) : (
    <span className={styles.spinner} aria-hidden="true" />
  );
}
