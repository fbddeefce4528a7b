import { Alert, Checkbox } from '@brushwork/shared/ui';
import styles from './check-list.module.css';
import type { Control, Option } from './fields';

/** Any number of choices. The value keeps the order in which they were ticked. */
export const checkList =
  <Value extends string | number>(options: readonly Option<Value>[]): Control<Value[]> =>
  ({ label, hint, error, disabled, value: chosen, onChange }) => (
    <fieldset className={styles.list} disabled={disabled}>
      <legend>{label}</legend>
      {hint && <p>{hint}</p>}
      {options.map(({ value, label }) => (
        <Checkbox
          key={value}
          label={label}
          checked={chosen.includes(value)}
          onChange={({ target }) =>
            onChange(
              target.checked ? [...chosen, value] : chosen.filter((other) => other !== value),
            )
          }
        />
      ))}
      {error && <Alert kind="error">{error}</Alert>}
    </fieldset>
  );
