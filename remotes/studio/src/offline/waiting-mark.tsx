import { Clock } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './waiting-mark.module.css';

/** Stands where a log's points will be, until the server has it. */
export function WaitingMark(): ReactElement {
  return (
    <span className={styles.mark}>
      <Clock size={14} />
      Waiting<span className="visually-hidden"> to be sent</span>
    </span>
  );
}
