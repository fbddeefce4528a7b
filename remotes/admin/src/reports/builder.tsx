import type { ReportField, ReportLayout } from '@brushwork/contracts/api/reports';
import { REPORT_TYPES } from '@brushwork/contracts/reports';
import type { FieldErrors } from '@brushwork/shared/ui/forms';
import type { ReactElement } from 'react';
import { select } from '../kit/form/fields';
import { ColumnPicker } from './column-picker';
import { FilterList } from './filter-list';
import { switchedTo } from './layout';
import styles from './reports.module.css';
import { SqlEditor } from './sql-editor';

const layoutControl = select(REPORT_TYPES.map((value) => ({ value, label: value })));

interface BuilderProps {
  fields: readonly ReportField[];
  layout: ReportLayout;
  errors: FieldErrors;
  mayWriteSql: boolean;
  onChange: (layout: ReportLayout) => void;
}

export function Builder({
  fields,
  layout,
  errors,
  mayWriteSql,
  onChange,
}: BuilderProps): ReactElement {
  return (
    <>
      {mayWriteSql && (
        <div className={styles.options}>
          {layoutControl({
            name: 'report_type',
            label: 'Layout',
            hint:
              layout.report_type === 'SQL'
                ? 'Switching clears the SQL.'
                : 'Switching clears the filters.',
            value: layout.report_type,
            onChange: (type) => onChange(switchedTo(type, layout)),
          })}
        </div>
      )}
      {layout.report_type === 'SQL' ? (
        <SqlEditor
          value={layout.sql}
          error={errors.sql}
          onChange={(sql) => onChange({ ...layout, sql })}
        />
      ) : (
        <>
          <ColumnPicker
            fields={fields}
            chosen={layout.fields}
            error={errors.fields}
            onChange={(chosen) => onChange({ ...layout, fields: chosen })}
          />
          <FilterList
            fields={fields}
            filters={layout.filters}
            errors={errors}
            onChange={(filters) => onChange({ ...layout, filters })}
          />
        </>
      )}
    </>
  );
}
