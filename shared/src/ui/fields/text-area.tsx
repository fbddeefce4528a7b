import type { ComponentProps, ReactElement } from 'react';
import { Field, type FieldText } from './field';
import styles from './fields.module.css';

export type TextAreaProps = FieldText & ComponentProps<'textarea'>;

export function TextArea({
  label,
  hint,
  error,
  id,
  className,
  ...rest
}: TextAreaProps): ReactElement {
  return (
    <Field label={label} hint={hint} error={error} id={id} className={className}>
      {(control) => <textarea className={styles.control} rows={4} {...control} {...rest} />}
    </Field>
  );
}
