import type { ReactElement } from 'react';
import styles from './table.module.css';

/** What somebody wrote, with its line breaks. */
export function Words({ text }: { text: string }): ReactElement {
  return <span className={styles.words}>{text}</span>;
}
