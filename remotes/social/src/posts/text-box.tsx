import { Alert } from '@brushwork/shared/ui';
import { type ComponentProps, type KeyboardEvent, type ReactElement, useId } from 'react';
import styles from './text-box.module.css';

interface TextBoxProps extends Omit<ComponentProps<'textarea'>, 'onChange'> {
  label: string;
  onText: (text: string) => void;
  failure: string | undefined;
}

function submitOnShortcut(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
  event.currentTarget.form?.requestSubmit();
}

/** A box that grows with its text. Ctrl+Enter sends its form. */
export function TextBox({ label, onText, failure, ...rest }: TextBoxProps): ReactElement {
  const failureId = useId();
  return (
    <div className={styles.textBox}>
      <textarea
        aria-label={label}
        aria-describedby={failure && failureId}
        onChange={(event) => onText(event.target.value)}
        onKeyDown={submitOnShortcut}
        {...rest}
      />
      {failure && (
        <div id={failureId}>
          <Alert kind="error">{failure}</Alert>
        </div>
      )}
    </div>
  );
}
