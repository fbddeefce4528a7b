import { Check } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { Spinner } from '../spinner/spinner';
import styles from './forms.module.css';

const SAVING_AFTER_MS = 300;
const SAVED_FOR_MS = 3000;

export type SaveState = 'editing' | 'saving' | 'saved';

/** Says "Saving…" once a save has taken 300 ms, and "Saved!" for 3 seconds after it. */
export function SaveStatus({ status }: { status: SaveState }): ReactElement {
  const [shown, setShown] = useState<SaveState>('editing');

  useEffect(() => {
    setShown(status === 'saved' ? 'saved' : 'editing');
    if (status === 'editing') return;
    const timer =
      status === 'saving'
        ? setTimeout(() => setShown('saving'), SAVING_AFTER_MS)
        : setTimeout(() => setShown('editing'), SAVED_FOR_MS);
    return () => clearTimeout(timer);
  }, [status]);

  return (
    <span role="status" className={styles.status} data-status={shown}>
      {shown === 'saving' && (
        <>
          <Spinner /> Saving…
        </>
      )}
      {shown === 'saved' && (
        <>
          <Check size={18} /> Saved!
        </>
      )}
    </span>
  );
}
