import { usePromotion } from '@brushwork/shared/platform';
import { ProgressBar, pointsText } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import styles from './goal.module.css';

export function GoalProgress({ total, goal }: { total: number; goal: number }): ReactElement {
  const text = `${total.toLocaleString('en-US')} of ${pointsText(goal, usePromotion())}`;
  return (
    <div className={styles.progress}>
      <p>
        <strong>{text}</strong>
        <span>
          {total >= goal ? 'Goal reached' : `${(goal - total).toLocaleString('en-US')} to go`}
        </span>
      </p>
      <ProgressBar label="Progress towards your goal" value={total} max={goal} valueText={text} />
    </div>
  );
}
