import type { ComponentProps, ReactElement } from 'react';
import { Field, type FieldText } from './field';
import styles from './fields.module.css';

export type TextFieldProps = FieldText & ComponentProps<'input'>;

export function TextField({
  label,
  hint,
  error,
  id,
  className,
  ...rest
}: TextFieldProps): ReactElement {
  return (
    <Field label={label} hint={hint} error={error} id={id} className={className}>
      {(control) => <input className={styles.control} {...control} {...rest} />}
    </Field>
  );
}
