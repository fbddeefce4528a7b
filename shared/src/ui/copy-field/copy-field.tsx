import type { ReactElement } from 'react';
import { Button } from '../button/button';
import { TextField } from '../fields/text-field';
import styles from './copy-field.module.css';

interface CopyFieldProps {
  label: string;
  value: string;
  /** The platform's `toast`, which says how it went. */
  toast: Record<'success' | 'error', (message: string) => void>;
}

/** A value that is to be pasted somewhere else. */
export function CopyField({ label, value, toast }: CopyFieldProps): ReactElement {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      toast.success('Copied!');
    } catch {
      toast.error('Could not copy. Select the text and copy it yourself.');
    }
  }

  return (
    <div className={styles.copyable}>
      <TextField label={label} value={value} readOnly onFocus={({ target }) => target.select()} />
      <Button variant="secondary" aria-label={`Copy: ${label}`} onClick={copy}>
        Copy
      </Button>
    </div>
  );
}
