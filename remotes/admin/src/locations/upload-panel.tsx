import type {
  LayoutQuery,
  LocationLayout,
  LocationsPreview,
} from '@brushwork/contracts/api/location-editing';
import { LOCATION_LIMITS } from '@brushwork/contracts/locations';
import { Alert, Button } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import { ActionButton } from '../kit/action-button';
import type { FormItem } from '../kit/form/field-list';
import { select } from '../kit/form/fields';
import { FormButton } from '../kit/form/form-dialog';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Note, Panel, Row } from '../kit/screen';
import { formWith } from '../kit/upload/file-field';
import { columnChoices, columnNames, headerChoices } from '../spreadsheets/choices';
import { counted, ProblemList, Warnings } from '../spreadsheets/findings';
import { SheetField } from '../spreadsheets/sheet-field';
import { api } from './queries';

type Values = { header_line: number } & Record<`level_${number}`, number | null>;

const LEVELS = Array.from(
  { length: LOCATION_LIMITS.depth },
  (_, depth) => `level_${depth}` as const,
);

const asQuery = ({ header_line, columns }: LocationLayout): LayoutQuery => ({
  header_line,
  columns: columns.join(','),
});

interface ColumnsButtonProps {
  preview: LocationsPreview;
  onChoose: (layout: LocationLayout) => Promise<{ data: unknown }>;
}

function ColumnsButton({
  preview: { layout, top_rows, question },
  onChoose,
}: ColumnsButtonProps): ReactElement {
  const { location_labels } = useManagedPromotion();
  const record: Values = { header_line: layout.header_line };
  for (const [depth, level] of LEVELS.entries()) record[level] = layout.columns[depth] ?? null;
  return (
    <FormButton
      label={question ? 'Choose the columns' : 'Change columns'}
      variant={question ? 'primary' : 'secondary'}
      title="Which column is which?"
      saveLabel="Use these columns"
      success="The file was read again."
      record={record}
      fields={({ header_line }) => [
        { name: 'header_line', label: 'Headings', control: select(headerChoices(top_rows)) },
        ...LEVELS.map(
          (name, depth): FormItem<Values> => ({
            name,
            label: location_labels[depth] ?? `Level ${depth + 1}`,
            required: depth === 0,
            half: true,
            control: select(columnChoices(top_rows, header_line)),
          }),
        ),
      ]}
      save={(values) =>
        onChoose({
          header_line: values.header_line,
          columns: LEVELS.flatMap((level) => values[level] ?? []),
        })
      }
    />
  );
}

function Findings({ preview }: { preview: LocationsPreview }): ReactElement {
  const { question, layout, added, examples, rejected } = preview;
  if (question) return <Alert title="Which column is which?">{question}</Alert>;
  const names = columnNames(preview.top_rows, layout.header_line);
  const ignored = names.filter((_, column) => !layout.columns.includes(column));
  const more =
    added > examples.length ? `, and ${(added - examples.length).toLocaleString()} more` : '';
  return (
    <>
      {rejected > 0 ? (
        <>
          <Alert kind="error">
            Mend {counted(rejected, 'row')}, and choose the file again. Nothing has been added.
          </Alert>
          <ProblemList problems={preview.problems} total={rejected} />
        </>
      ) : (
        <p role="status">
          {added > 0 ? `New: ${examples.join(', ')}${more}.` : 'This file has no new locations.'}
        </p>
      )}
      <Note>
        Levels, from the top: {layout.columns.map((column) => names[column]).join(', ')}.
        {ignored.length > 0 && ` Not used: ${ignored.join(', ')}.`}
      </Note>
    </>
  );
}

export function UploadPanel(): ReactElement {
  const { id, location_labels } = useManagedPromotion();
  const params = { promotion_id: id };
  const [chosen, setChosen] = useState<{ file: File; preview: LocationsPreview }>();

  async function examine(file: File, query: LayoutQuery = {}): Promise<{ data: LocationsPreview }> {
    const answer = await api('POST /api/promotions/{promotion_id}/locations/upload_preview', {
      params,
      query,
      body: formWith(file),
    });
    setChosen({ file, preview: answer.data });
    return answer;
  }

  async function add(file: File, layout: LocationLayout): Promise<void> {
    await api('POST /api/promotions/{promotion_id}/locations/upload', {
      params,
      query: asQuery(layout),
      body: formWith(file),
    });
    setChosen(undefined);
  }

  return (
    <Panel title="Add from a file" lead="New locations are added. Those you have stay as they are.">
      <SheetField
        label="Location file"
        hint={`A .csv or .xlsx file with one column for each level, headed ${location_labels.join(', ')} or Level 1, Level 2 and so on.`}
        upload={(file) => {
          setChosen(undefined);
          return examine(file);
        }}
      />
      {chosen && (
        <>
          <strong>{chosen.file.name}</strong>
          <Warnings texts={chosen.preview.notes} />
          <Findings preview={chosen.preview} />
          <Row>
            {chosen.preview.added > 0 && chosen.preview.rejected === 0 && (
              <ActionButton
                label={`Add ${counted(chosen.preview.added, 'location')}`}
                variant="primary"
                write={() => add(chosen.file, chosen.preview.layout)}
                success="The locations were added."
                failure="Could not save Location"
              />
            )}
            <ColumnsButton
              preview={chosen.preview}
              onChoose={(layout) => examine(chosen.file, asQuery(layout))}
            />
            <Button variant="quiet" onClick={() => setChosen(undefined)}>
              Cancel
            </Button>
          </Row>
        </>
      )}
    </Panel>
  );
}
