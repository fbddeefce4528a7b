import { Checkbox, SelectField, TextArea, TextField } from '@brushwork/shared/ui';
import type { InputHTMLAttributes, ReactElement, ReactNode } from 'react';

/** What a form hands to the control of one field. */
export interface ControlProps<Value> {
  name: string;
  label: string;
  hint?: ReactNode;
  error?: string;
  required?: boolean;
  disabled?: boolean;
  value: Value;
  onChange: (value: Value) => void;
}

/** Draws a field. It is called, not mounted, so one that needs state returns a component. */
export type Control<Value> = (props: ControlProps<Value>) => ReactElement;

type InputOptions = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  'type' | 'maxLength' | 'placeholder' | 'autoComplete' | 'min' | 'max' | 'step'
>;

export const text =
  (options: InputOptions = {}): Control<string> =>
  ({ onChange, ...field }) => (
    <TextField {...options} {...field} onChange={({ target }) => onChange(target.value)} />
  );

export const longText =
  (options: { rows?: number; maxLength?: number } = {}): Control<string> =>
  ({ onChange, ...field }) => (
    <TextArea rows={4} {...options} {...field} onChange={({ target }) => onChange(target.value)} />
  );

/** Text that is null while it is empty. */
export const optionalText =
  (options: InputOptions = {}): Control<string | null> =>
  ({ value, onChange, ...field }) =>
    text(options)({ ...field, value: value ?? '', onChange: (typed) => onChange(typed || null) });

const DAY_INPUT = { type: 'date', max: '9999-12-31' };
export const day: Control<string> = text(DAY_INPUT);
export const optionalDay: Control<string | null> = optionalText(DAY_INPUT);

export const optionalNumber =
  (options: InputOptions = {}): Control<number | null> =>
  ({ value, onChange, ...field }) =>
    text({ type: 'number', ...options })({
      ...field,
      value: value === null || Number.isNaN(value) ? '' : String(value),
      onChange: (typed) => onChange(typed === '' ? null : Number(typed)),
    });

/** While it is empty its value is NaN, which the form refuses as missing. */
export const number =
  (options: InputOptions = {}): Control<number> =>
  ({ onChange, ...field }) =>
    optionalNumber(options)({ ...field, onChange: (typed) => onChange(typed ?? Number.NaN) });

export const checkbox: Control<boolean> = ({ value, onChange, ...field }) => (
  <Checkbox {...field} checked={value} onChange={({ target }) => onChange(target.checked)} />
);

/** One entry to a line. Blank lines are kept while typing, so drop them when saving. */
export const lines =
  (options: { rows?: number } = {}): Control<string[]> =>
  ({ value, onChange, ...field }) =>
    longText(options)({
      ...field,
      value: value.join('\n'),
      onChange: (typed) => onChange(typed.split('\n')),
    });

export interface Option<Value> {
  value: Value;
  label: string;
}

export const select =
  <Value extends string | number | boolean | null>(
    options: readonly Option<Value>[],
  ): Control<Value> =>
  ({ value, onChange, ...field }) => (
    <SelectField
      {...field}
      value={String(value)}
      onChange={({ target }) => {
        const chosen = options.find((option) => String(option.value) === target.value);
        if (chosen) onChange(chosen.value);
      }}
    >
      {!options.some((option) => option.value === value) && (
        <option value={String(value)} disabled>
          Choose…
        </option>
      )}
      {options.map((option) => (
        <option key={String(option.value)} value={String(option.value)}>
          {option.label}
        </option>
      ))}
    </SelectField>
  );
