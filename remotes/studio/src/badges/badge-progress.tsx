import type { Badge } from '@brushwork/contracts/api/badges';
import { ProgressBar } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import styles from './badges.module.css';

export function BadgeProgress({ badge }: { badge: Badge }): ReactElement | null {
  const { name, category, progress, target } = badge;
  if (category === 'custom') return null;
  const text = `${progress} of ${target}`;
  return (
    <div className={styles.progress}>
      <ProgressBar label={name} value={progress} max={target} valueText={text} />
      <span aria-hidden="true">{text}</span>
    </div>
  );
}
