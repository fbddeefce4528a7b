import type { ComponentProps, ReactElement } from 'react';
import { Field, type FieldText } from './field';
import styles from './fields.module.css';

export type SelectFieldProps = FieldText & ComponentProps<'select'>;

/** Its children are the `<option>` elements. */
export function SelectField({
  label,
  hint,
  error,
  id,
  className,
  ...rest
}: SelectFieldProps): ReactElement {
  return (
    <Field label={label} hint={hint} error={error} id={id} className={className}>
      {(control) => <select className={styles.control} {...control} {...rest} />}
    </Field>
  );
}
