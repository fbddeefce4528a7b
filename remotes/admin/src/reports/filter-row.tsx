import type { ReportField, ReportFilter } from '@brushwork/contracts/api/reports';
import {
  FILTER_SIGNS,
  type FilterSign,
  REPORT_LIMITS,
  type ValueType,
} from '@brushwork/contracts/reports';
import { IconButton, SelectField } from '@brushwork/shared/ui';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Control, day, select, text } from '../kit/form/fields';
import { byCategory } from './categories';
import styles from './reports.module.css';

const optionsOf = <Value extends string>(
  values: readonly Value[],
): { value: Value; label: string }[] => values.map((value) => ({ value, label: value }));

const VALUE_CONTROLS: Record<ValueType, Control<string>> = {
  text: text({ maxLength: REPORT_LIMITS.valueLength }),
  number: text({ type: 'number', step: 'any' }),
  boolean: select(optionsOf<string>(['Yes', 'No'])),
  date: day,
  datetime: day,
};

const signsFor = (type: ValueType): readonly FilterSign[] =>
  type === 'boolean' ? ['is', 'is not'] : FILTER_SIGNS;

interface FilterRowProps {
  label: string;
  fields: readonly ReportField[];
  filter: ReportFilter;
  errorOf: (part: keyof ReportFilter) => string | undefined;
  onChange: (filter: ReportFilter) => void;
  onRemove: () => void;
}

export function FilterRow({
  label,
  fields,
  filter,
  errorOf,
  onChange,
  onRemove,
}: FilterRowProps): ReactElement {
  const fieldNamed = (name: string): ReportField | undefined =>
    fields.find(({ key }) => key === name);
  const type = fieldNamed(filter.field)?.type ?? 'text';
  const isRange = filter.sign === 'between';

  function chooseField(field: string): void {
    const next = fieldNamed(field)?.type ?? 'text';
    const sign = signsFor(next).includes(filter.sign) ? filter.sign : 'is';
    onChange(
      next === type
        ? { ...filter, field }
        : { field, sign, value: next === 'boolean' ? 'Yes' : '' },
    );
  }

  const valueField = (part: 'value' | 'value_to', name: string): ReactElement =>
    VALUE_CONTROLS[filter.sign === 'starts with' ? 'text' : type]({
      name: part,
      label: name,
      value: filter[part] ?? '',
      error: errorOf(part),
      onChange: (value) => onChange({ ...filter, [part]: value }),
    });

  return (
    <fieldset className={styles.filter} aria-label={label}>
      <SelectField
        label="Field"
        value={filter.field}
        error={errorOf('field')}
        onChange={({ target }) => chooseField(target.value)}
      >
        {!fieldNamed(filter.field) && (
          <option value={filter.field} disabled>
            Choose…
          </option>
        )}
        {byCategory(fields).map(([name, members]) => (
          <optgroup key={name} label={name}>
            {members.map(({ key, display_name }) => (
              <option key={key} value={key}>
                {display_name}
              </option>
            ))}
          </optgroup>
        ))}
      </SelectField>
      {select(optionsOf(signsFor(type)))({
        name: 'sign',
        label: 'Operator',
        value: filter.sign,
        error: errorOf('sign'),
        onChange: (sign) => onChange({ ...filter, sign }),
      })}
      {valueField('value', 'Value')}
      {isRange && valueField('value_to', 'And')}
      <IconButton label={`Remove: ${label}`} icon={<X />} onClick={onRemove} />
    </fieldset>
  );
}
