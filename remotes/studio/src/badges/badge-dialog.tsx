import type { Badge } from '@brushwork/contracts/api/badges';
import { usePromotion } from '@brushwork/shared/platform';
import { Dialog, formatDay } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { BadgeProgress } from './badge-progress';
import styles from './badges.module.css';
import { Medal } from './medal';
import { requirementOf } from './requirement';

interface BadgeDialogProps {
  badge: Badge;
  onClose: () => void;
}

export function BadgeDialog({ badge, onClose }: BadgeDialogProps): ReactElement {
  const requirement = requirementOf(badge, usePromotion());
  const { name, description, earned_on } = badge;
  return (
    <Dialog open size="small" title={name} onClose={onClose}>
      <div className={styles.showcase} data-earned={earned_on !== null}>
        <div className={styles.plinth}>
          <Medal badge={badge} />
        </div>
        <p className={styles.date}>
          {earned_on ? `Earned on ${formatDay(earned_on, 'date')}` : 'Not earned yet'}
        </p>
        {earned_on && description && <p>{description}</p>}
        <p className={styles.note}>{requirement}</p>
        {!earned_on && <BadgeProgress badge={badge} />}
      </div>
    </Dialog>
  );
}
