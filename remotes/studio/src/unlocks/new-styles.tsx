import { Button, Dialog, Picture } from '@brushwork/shared/ui';
import { type ReactNode, useEffect, useState } from 'react';
import styles from '../guidance/guidance.module.css';
import { markSeen, useUnlockedStyles } from './queries';

interface NewStylesProps {
  count: number;
  week: number;
  onDone: () => void;
}

/** Shows the latest `count` styles, one at a time. */
export function NewStyles({ count, week, onDone }: NewStylesProps): ReactNode {
  const unlocked = useUnlockedStyles(week);
  const [place, setPlace] = useState(0);
  const queue = unlocked.data?.slice(-count) ?? [];
  const style = queue[place];
  const isOver = !unlocked.isPending && !style;
  const shownWeek = style?.week;

  useEffect(() => {
    if (isOver) onDone();
  }, [isOver, onDone]);
  useEffect(() => {
    if (shownWeek) markSeen('styles', shownWeek);
  }, [shownWeek]);

  if (!style) return null;
  const next = (): void => setPlace(place + 1);
  const remaining = queue.length - place - 1;
  return (
    <Dialog
      key={style.id}
      open
      size="small"
      title={`New style: ${style.name}`}
      onClose={next}
      footer={<Button onClick={next}>{remaining > 0 ? 'Next style' : 'Got it'}</Button>}
    >
      <div className={styles.style}>
        {style.sample && <Picture className={styles.sample} src={style.sample.url} alt="" />}
        <p>{style.description}</p>
        <small>Unlocked in week {style.week}. Use it on this painting or on your next.</small>
      </div>
    </Dialog>
  );
}
