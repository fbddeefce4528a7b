import { clsx } from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import { type FieldText, useFieldParts } from './field';
import styles from './fields.module.css';

export type CheckboxProps = FieldText & Omit<ComponentProps<'input'>, 'type'>;

export function Checkbox({
  label,
  hint,
  error,
  id,
  className,
  ...rest
}: CheckboxProps): ReactElement {
  const parts = useFieldParts({ hint, error }, id);
  return (
    <div className={clsx(styles.checkbox, className)}>
      <label>
        <input type="checkbox" className={styles.tick} {...parts.control} {...rest} />
        <span>{label}</span>
      </label>
      {parts.hint}
      {parts.error}
    </div>
  );
}
