import { clsx } from 'clsx';
import { CircleAlert } from 'lucide-react';
import { type ReactElement, type ReactNode, useId } from 'react';
import styles from './fields.module.css';

export interface FieldText {
  label: ReactNode;
  hint?: ReactNode;
  error?: string | null;
}

interface ControlAttributes {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

interface FieldParts {
  control: ControlAttributes;
  hint: ReactNode;
  error: ReactNode;
}

/** Ties a control to its hint and its error, so that a screen reader says all three together. */
export function useFieldParts({ hint, error }: Omit<FieldText, 'label'>, id?: string): FieldParts {
  const ownId = useId();
  const hintId = `${ownId}-hint`;
  const errorId = `${ownId}-error`;
  return {
    control: {
      id: id ?? ownId,
      'aria-describedby': clsx(hint && hintId, error && errorId) || undefined,
      'aria-invalid': error ? true : undefined,
    },
    hint: hint && (
      <p id={hintId} className={styles.hint}>
        {hint}
      </p>
    ),
    error: error && (
      <p id={errorId} className={styles.error} role="alert">
        <CircleAlert size={16} />
        {error}
      </p>
    ),
  };
}

interface FieldProps extends FieldText {
  id?: string;
  className?: string;
  children: (control: ControlAttributes) => ReactNode;
}

/** The label, hint and error around any control. */
export function Field({ label, id, className, children, ...text }: FieldProps): ReactElement {
  const { control, hint, error } = useFieldParts(text, id);
  return (
    <div className={clsx(styles.field, className)}>
      <label htmlFor={control.id} className={styles.label}>
        {label}
      </label>
      {hint}
      {children(control)}
      {error}
    </div>
  );
}
