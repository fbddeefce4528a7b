import { REPORT_LIMITS, SQL_PLACEHOLDERS } from '@brushwork/contracts/reports';
import { useQuery } from '@brushwork/shared/platform';
import { TextArea } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { Disclosure } from '../kit/disclosure';
import { Loaded } from '../kit/loaded';
import { Note } from '../kit/screen';
import { api } from './queries';
import styles from './reports.module.css';

interface SqlEditorProps {
  value: string;
  error?: string;
  onChange: (sql: string) => void;
}

export function SqlEditor({ value, error, onChange }: SqlEditorProps): ReactElement {
  const tables = useQuery({
    queryKey: ['admin', 'reporting tables'],
    queryFn: () => api('GET /api/reporting_tables'),
  });
  return (
    <>
      <TextArea
        label="SQL"
        hint={`One SELECT over the tables below. Placeholders: ${SQL_PLACEHOLDERS.map((name) => `:${name}`).join(', ')}.`}
        className={styles.sql}
        rows={10}
        spellCheck={false}
        autoCapitalize="off"
        maxLength={REPORT_LIMITS.sqlLength}
        value={value}
        error={error}
        onChange={({ target }) => onChange(target.value)}
      />
      <div className={styles.categories}>
        <Disclosure summary="Reporting tables">
          <Loaded query={tables} failure="The reporting tables could not be loaded.">
            {({ data }) => (
              <dl>
                {data.map(({ name, description, columns }) => (
                  <div key={name}>
                    <dt>{name}</dt>
                    <dd>
                      <Note>{description}</Note>
                      <code>{columns.map((column) => column.name).join(', ')}</code>
                    </dd>
                  </div>
                ))}
              </dl>
            )}
          </Loaded>
        </Disclosure>
      </div>
    </>
  );
}
