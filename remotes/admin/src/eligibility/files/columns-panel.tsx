import type {
  EligibilityFile,
  EligibilityFileDetails,
} from '@brushwork/contracts/api/eligibility-files';
import {
  ROSTER_FIELDS,
  type RosterField,
  rosterFieldNames,
} from '@brushwork/contracts/eligibility';
import { Alert } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import type { FormItem } from '../../kit/form/field-list';
import { select } from '../../kit/form/fields';
import { FormButton } from '../../kit/form/form-dialog';
import { RecordForm } from '../../kit/form/record-form';
import type { RecordFormOptions } from '../../kit/form/use-record-form';
import { Facts, Note, Panel } from '../../kit/screen';
import { columnChoices, columnNames, headerChoices } from '../../spreadsheets/choices';
import { api, useIdentifierLabel } from '../queries';

type Values = { header_line: number } & Record<RosterField, number | null>;

const NO_COLUMNS: Record<RosterField, null> = {
  identifier: null,
  first_name: null,
  last_name: null,
  full_name: null,
  email: null,
  region: null,
  location: null,
};

function columnsForm(
  file: EligibilityFileDetails,
  label: string,
): RecordFormOptions<Values, EligibilityFile> {
  const { id, layout, top_rows } = file;
  const names = rosterFieldNames(label);
  return {
    record: { header_line: layout.header_line, ...NO_COLUMNS, ...layout.columns },
    revision: file.revision,
    fields: ({ header_line }) => [
      { name: 'header_line', label: 'Headings', control: select(headerChoices(top_rows)) },
      ...ROSTER_FIELDS.map(
        (name): FormItem<Values> => ({
          name,
          label: names[name],
          required: name === 'identifier',
          half: name !== 'identifier',
          control: select(columnChoices(top_rows, header_line)),
        }),
      ),
    ],
    save({ header_line, revision, ...chosen }) {
      const columns = Object.fromEntries(
        Object.entries(chosen).filter(([, column]) => column !== null),
      );
      return api('PUT /api/eligibility_files/{id}', {
        params: { id },
        body: { header_line, columns, revision },
      });
    },
  };
}

/** For a file whose columns could not be told from its headings. */
export function ColumnsQuestion({ file }: { file: EligibilityFileDetails }): ReactElement {
  return (
    <>
      <Alert title="Which column is which?">{file.question}</Alert>
      <RecordForm {...columnsForm(file, useIdentifierLabel())} saveLabel="Use these columns" />
    </>
  );
}

export function ColumnsPanel({ file }: { file: EligibilityFileDetails }): ReactElement {
  const label = useIdentifierLabel();
  const fieldNames = rosterFieldNames(label);
  const { header_line, columns } = file.layout;
  const names = columnNames(file.top_rows, header_line);
  const used = ROSTER_FIELDS.flatMap((field) => {
    const column = columns[field];
    return column === undefined ? [] : [[fieldNames[field], names[column]]];
  });
  const ignored = names.filter((_, column) => !Object.values(columns).includes(column));
  return (
    <Panel
      title="Columns"
      actions={
        file.status !== 'processing' && (
          <FormButton
            {...columnsForm(file, label)}
            label="Change columns"
            title="Which column is which?"
            variant="secondary"
          />
        )
      }
    >
      <Facts facts={Object.fromEntries(used)} />
      {ignored.length > 0 && <Note>Not used: {ignored.join(', ')}</Note>}
    </Panel>
  );
}
