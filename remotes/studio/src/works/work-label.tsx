import type { Work } from '@brushwork/contracts/api/works';
import { usePromotion } from '@brushwork/shared/platform';
import { formatDay } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { titleOf } from './work-facts';
import styles from './work-label.module.css';

/** The card on the wall beside a painting. */
export function WorkLabel({ work }: { work: Work }): ReactElement {
  const undated = usePromotion().has_logging_ended ? 'unfinished' : 'in progress';
  const date = work.completed_on ? formatDay(work.completed_on, 'date') : undated;
  return (
    <div className={styles.label}>
      <p className={styles.title}>{work.status === 'empty' ? 'Blank canvas' : titleOf(work)}</p>
      <p>{work.user.profile.full_name}</p>
      <p className={styles.medium}>
        {work.style ? `${work.style.name}, ${date}` : `No. ${work.sequence}`}
      </p>
    </div>
  );
}
