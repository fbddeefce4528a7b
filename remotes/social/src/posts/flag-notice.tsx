import { Button } from '@brushwork/shared/ui';
import { Flag } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './posts.module.css';

interface FlagNoticeProps {
  /** What was reported: "post". */
  noun: string;
  isShown: boolean;
  /** Left out for those who may not view it. */
  onToggle?: () => void;
}

export function FlagNotice({ noun, isShown, onToggle }: FlagNoticeProps): ReactElement {
  return (
    <div className={styles.flagged}>
      <Flag size={16} />
      <p>This {noun} was reported, and is hidden until it is restored.</p>
      {onToggle && (
        <Button variant="quiet" onClick={onToggle}>
          {isShown ? 'Hide flagged content' : 'Show flagged content'}
        </Button>
      )}
    </div>
  );
}
