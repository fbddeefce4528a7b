import type { Report, ReportLayout, RunInput } from '@brushwork/contracts/api/reports';
import { ApiError, useBlocker, useNavigate, useUser } from '@brushwork/shared/platform';
import { Button } from '@brushwork/shared/ui';
import { type FieldErrors, UnsavedChanges } from '@brushwork/shared/ui/forms';
import { Play, SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { flushSync } from 'react-dom';
import { select } from '../kit/form/fields';
import { useManagedPromotion } from '../kit/managed-promotion';
import { usePlace } from '../kit/place';
import { Panel, Row, Screen } from '../kit/screen';
import { Builder } from './builder';
import { downloadReport } from './download';
import { DownloadButton } from './download-button';
import { layoutOf, NEW_LAYOUT, problemsIn } from './layout';
import { LimitDialog } from './limit-dialog';
import { PeriodFields } from './period-fields';
import { type Catalogue, REPORTS_PATH, type RunRequest } from './queries';
import styles from './reports.module.css';
import { ResultsTable } from './results-table';
import { SaveButtons } from './save-buttons';

export const BACK = { to: REPORTS_PATH, label: 'Reports' };

type RunOptions = Pick<RunInput, 'min_date' | 'max_date' | 'evaluation_definition_id'>;

/** Builds, runs and saves a report. A saved one runs as it opens, with its builder folded away. */
export function ReportEditor({
  report,
  catalogue,
}: {
  report?: Report;
  catalogue: Catalogue;
}): ReactElement {
  const promotion_id = useManagedPromotion().id;
  const place = usePlace();
  const isMaster = useUser().role === 'Master';
  const navigate = useNavigate();

  // A refetch must not move this on, or a save would overwrite changes that were never seen.
  const [original, setOriginal] = useState(report);
  const savedLayout = original ? layoutOf(original) : NEW_LAYOUT;
  const [layout, setLayout] = useState(savedLayout);
  const [errors, setErrors] = useState<FieldErrors>({});
  const [options, setOptions] = useState<RunOptions>({});
  const [isBuilding, setBuilding] = useState(!report);
  const [run, setRun] = useState(report && { count: 0, input: {} });
  const [reachedLimit, setReachedLimit] = useState(false);

  const isDirty = JSON.stringify(layout) !== JSON.stringify(savedLayout);
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      isDirty && currentLocation.pathname !== nextLocation.pathname,
  );
  const mayBuild = isMaster || layout.report_type === 'Simple';
  const { report_type, fields, filters, sql } = layout;
  const input: RunInput = mayBuild
    ? { ...options, ...(report_type === 'SQL' ? { sql } : { fields, filters }) }
    : options;
  const requestFor = (body: RunInput): RunRequest => ({
    promotion_id,
    id: original?.id,
    body: { ...body, ...place },
  });

  function show(problems: FieldErrors): void {
    setErrors(problems);
    if (Object.keys(problems).some((name) => /^(sql|fields|filters)/.test(name))) setBuilding(true);
  }

  function check(): boolean {
    const problems = mayBuild ? problemsIn(layout) : {};
    flushSync(() => show(problems));
    document.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    return Object.keys(problems).length === 0;
  }

  function change(changed: ReportLayout): void {
    setLayout(changed);
    setErrors({});
  }

  function saved(now: Report): void {
    // At once, so that opening the new report is not taken for leaving unsaved changes.
    flushSync(() => {
      setOriginal(now);
      setLayout(layoutOf(now));
    });
    if (now.id !== original?.id) void navigate(`${REPORTS_PATH}/${now.id}`);
  }

  async function download(): Promise<void> {
    if (check()) setReachedLimit((await downloadReport(requestFor(input))).reachedLimit);
  }

  const evaluationControl = select<number | null>([
    { value: null, label: 'Any, or none' },
    ...catalogue.evaluations.map(({ id, name }) => ({ value: id, label: name })),
  ]);
  const customize = original && mayBuild && (
    <Button
      variant="secondary"
      icon={<SlidersHorizontal />}
      aria-expanded={isBuilding}
      onClick={() => setBuilding(!isBuilding)}
    >
      Customize
    </Button>
  );

  return (
    <Screen
      title={original?.name ?? 'New report'}
      lead={original?.description}
      back={BACK}
      actions={customize}
    >
      {isBuilding && mayBuild && (
        <Panel title="What it shows">
          <Builder
            fields={catalogue.fields}
            layout={layout}
            errors={errors}
            mayWriteSql={isMaster}
            onChange={change}
          />
          <div className={styles.saving}>
            <SaveButtons
              original={original}
              layout={layout}
              check={check}
              isOffered={(name) => catalogue.fields.some(({ key }) => key === name)}
              onSaved={saved}
            />
          </div>
        </Panel>
      )}
      <Panel
        title="Run"
        lead="Dates limit which points and logs are counted. Leave them empty for the whole program."
      >
        <div className={styles.options}>
          <PeriodFields
            value={options}
            onChange={(period) => setOptions({ ...options, ...period })}
          />
          {catalogue.evaluations.length > 0 &&
            evaluationControl({
              name: 'evaluation_definition_id',
              label: 'Completed evaluation',
              value: options.evaluation_definition_id ?? null,
              onChange: (id) =>
                setOptions({ ...options, evaluation_definition_id: id ?? undefined }),
            })}
        </div>
        <Row>
          <Button
            icon={<Play />}
            onClick={() => check() && setRun({ count: (run?.count ?? 0) + 1, input })}
          >
            Run report
          </Button>
          <DownloadButton label="Download CSV" download={download} />
        </Row>
      </Panel>
      {run && (
        <ResultsTable
          key={`${run.count}:${place.location}`}
          request={requestFor(run.input)}
          onLimit={() => setReachedLimit(true)}
          onFailure={(error) => show(error instanceof ApiError ? error.fields : {})}
        />
      )}
      <LimitDialog open={reachedLimit} onClose={() => setReachedLimit(false)} />
      <UnsavedChanges when={isDirty} blocker={blocker} />
    </Screen>
  );
}
