import type { Badge } from '@brushwork/contracts/api/badges';
import { Picture } from '@brushwork/shared/ui';
import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './medal.module.css';

/** Fills its parent's width. It is decoration: the badge's name belongs beside it. */
export function Medal({ badge }: { badge: Badge }): ReactElement {
  const image = badge.earned_on ? badge.image : badge.locked_image;
  return (
    <span className={styles.medal}>
      {image && <Picture src={image.url} alt="" width={320} height={320} />}
      {badge.earned_on && badge.target > 1 && (
        <span className={styles.number} aria-hidden="true">
          {badge.target}
        </span>
      )}
      {!badge.earned_on && <Lock className={styles.lock} />}
    </span>
  );
}
