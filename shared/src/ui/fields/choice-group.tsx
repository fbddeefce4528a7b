import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import choiceStyles from './choice-group.module.css';
import { type FieldText, useFieldParts } from './field';
import styles from './fields.module.css';

export interface Choice<Value> {
  value: Value;
  label: ReactNode;
  hint?: ReactNode;
  /** A picture above the label, in the `tiles` layout. */
  preview?: ReactNode;
  disabled?: boolean;
  /** Marks a choice that was tried and refused. */
  invalid?: boolean;
}

export interface ChoiceGroupProps<Value> extends FieldText {
  options: readonly Choice<Value>[];
  value: Value | null | undefined;
  onChange: (value: Value) => void;
  /** `tiles` is a grid of pictures; set `--tile-width` to size them. Default: `list`. */
  layout?: 'list' | 'tiles';
  name?: string;
  className?: string;
}

/** One choice among several, as native radio buttons. */
export function ChoiceGroup<Value extends string | number | boolean>({
  label,
  options,
  value,
  onChange,
  layout = 'list',
  name,
  className,
  ...text
}: ChoiceGroupProps<Value>): ReactElement {
  const { control, hint, error } = useFieldParts(text);
  return (
    <fieldset
      className={clsx(styles.field, className)}
      aria-describedby={control['aria-describedby']}
    >
      <legend className={styles.label}>{label}</legend>
      {hint}
      <div className={choiceStyles[layout]}>
        {options.map((option) => (
          <label
            key={String(option.value)}
            className={clsx(choiceStyles.choice, option.invalid && choiceStyles.invalid)}
          >
            <input
              type="radio"
              className={styles.tick}
              name={name ?? control.id}
              value={String(option.value)}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            {layout === 'tiles' && (
              <span className={choiceStyles.preview} aria-hidden="true">
                {option.preview}
                <Check className={choiceStyles.chosen} strokeWidth={3} />
              </span>
            )}
            <span className={choiceStyles.words}>
              <span>{option.label}</span>
              {option.hint && <small>{option.hint}</small>}
            </span>
          </label>
        ))}
      </div>
      {error}
    </fieldset>
  );
}
