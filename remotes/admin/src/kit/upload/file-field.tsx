import { errorMessage } from '@brushwork/shared/platform';
import { buttonClass, Field, Spinner } from '@brushwork/shared/ui';
import { Upload } from 'lucide-react';
import { type DragEvent, type ReactElement, type ReactNode, useState } from 'react';
import styles from './upload.module.css';

export interface FileFieldProps {
  label: string;
  hint?: ReactNode;
  error?: string;
  disabled?: boolean;
  /** The input's `accept`: endings or media types, with commas between. */
  accept: string;
  /** Checks and sends the file. A `FileRefusal` or the server's refusal shows beside the field. */
  upload: (file: File) => Promise<unknown>;
  /** What is there now. */
  children?: ReactNode;
}

/** Why a file was not sent, in words for the person who chose it. */
export class FileRefusal extends Error {}

/** Takes one file, chosen or dropped, and sends it at once. */
export function FileField({
  accept,
  upload,
  disabled,
  children,
  ...text
}: FileFieldProps): ReactElement {
  const [isSending, setSending] = useState(false);
  const [fault, setFault] = useState<string>();

  async function send([file, ...others]: File[]): Promise<void> {
    if (!file || isSending || disabled) return;
    if (others.length > 0) return setFault('Error: 1 file maximum.');
    setFault(undefined);
    setSending(true);
    try {
      await upload(file);
    } catch (error) {
      const unexplained = 'Oops, something went wrong while uploading your file.';
      setFault(error instanceof FileRefusal ? error.message : errorMessage(error, unexplained));
    }
    setSending(false);
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    void send([...event.dataTransfer.files]);
  }

  return (
    <Field {...text} error={fault ?? text.error}>
      {(control) => (
        <div className={styles.field}>
          {children}
          <div className={styles.drop} aria-busy={isSending}>
            <input
              {...control}
              type="file"
              accept={accept}
              disabled={disabled}
              onDrop={drop}
              onChange={({ target }) => {
                void send([...(target.files ?? [])]);
                // Or the same file, mended, could not be chosen again.
                target.value = '';
              }}
            />
            <span className={buttonClass('secondary')} aria-hidden="true">
              {isSending ? <Spinner /> : <Upload />}
              {isSending ? 'Uploading…' : 'Choose a file'}
            </span>
            <span className={styles.or} aria-hidden="true">
              or drop it here
            </span>
          </div>
        </div>
      )}
    </Field>
  );
}

/** The body of a multipart call. The file goes last, so that the server has read the rest by then. */
export function formWith(file: File, fields: Record<string, string> = {}): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  form.set('file', file);
  return form;
}
