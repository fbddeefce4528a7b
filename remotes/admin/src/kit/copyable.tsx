import { toast } from '@brushwork/shared/platform';
import { Button, TextField } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import styles from './copyable.module.css';

async function copy(value: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(value);
    toast.success('Copied!');
  } catch {
    toast.error('Could not copy. Select the text and copy it yourself.');
  }
}

/** A value that is to be pasted somewhere else. */
export function Copyable({ label, value }: { label: string; value: string }): ReactElement {
  return (
    <div className={styles.copyable}>
      <TextField label={label} value={value} readOnly onFocus={({ target }) => target.select()} />
      <Button variant="secondary" aria-label={`Copy: ${label}`} onClick={() => copy(value)}>
        Copy
      </Button>
    </div>
  );
}
