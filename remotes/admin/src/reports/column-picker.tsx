import type { ReportField } from '@brushwork/contracts/api/reports';
import { Alert, Checkbox } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { Disclosure } from '../kit/disclosure';
import { Note, Tag } from '../kit/screen';
import { byCategory } from './categories';
import styles from './reports.module.css';

interface ColumnPickerProps {
  fields: readonly ReportField[];
  chosen: readonly string[];
  error?: string;
  onChange: (chosen: string[]) => void;
}

export function ColumnPicker({ fields, chosen, error, onChange }: ColumnPickerProps): ReactElement {
  const columns = chosen.flatMap((key) => fields.find((field) => field.key === key) ?? []);
  const rows = columns.some(({ is_daily }) => is_daily)
    ? 'each day of each participant'
    : 'each participant';

  const checkbox = ({ key, display_name, is_daily }: ReportField): ReactElement => (
    <Checkbox
      key={key}
      label={
        <>
          {display_name} {is_daily && <Tag>Daily</Tag>}
        </>
      }
      checked={chosen.includes(key)}
      onChange={({ target }) =>
        onChange(target.checked ? [...chosen, key] : chosen.filter((other) => other !== key))
      }
    />
  );

  return (
    <section className={styles.part}>
      <div>
        <h3>Columns</h3>
        <Note>
          {columns.length > 0
            ? `A row for ${rows}. Columns, in the order you checked them: ${columns.map(({ display_name }) => display_name).join(', ')}.`
            : 'Check what the report should show.'}
        </Note>
      </div>
      {error && <Alert kind="error">{error}</Alert>}
      <div className={styles.categories}>
        {byCategory(fields).map(([name, members]) => (
          <Disclosure
            key={name}
            summary={
              <>
                {name}
                <Note>
                  {members.filter(({ key }) => chosen.includes(key)).length} of {members.length}
                </Note>
              </>
            }
          >
            <fieldset aria-label={name}>{members.map(checkbox)}</fieldset>
          </Disclosure>
        ))}
      </div>
    </section>
  );
}
