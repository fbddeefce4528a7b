import type { ReportCell, ReportColumn } from '@brushwork/contracts/api/reports';
import { REPORT_LIMITS, type ValueType } from '@brushwork/contracts/reports';
import { type ReactElement, useState } from 'react';
import { DataTable, type RowsWanted } from '../kit/table/data-table';
import { dayText, instantText } from '../kit/when';
import { type RunRequest, runReport } from './queries';
import styles from './reports.module.css';

function cellText(cell: ReportCell, type: ValueType): string {
  if (cell === null) return '—';
  if (typeof cell === 'boolean') return cell ? 'Yes' : 'No';
  if (typeof cell === 'number' || !/^\d{4}-/.test(cell)) return String(cell);
  // The server has already put it in the promotion's zone, so it must not be shifted again.
  if (type === 'datetime') return instantText(`${cell.replace(' ', 'T')}Z`, 'UTC');
  return type === 'date' ? dayText(cell) : cell;
}

interface ResultsTableProps {
  request: RunRequest;
  onLimit: () => void;
  onFailure: (error: unknown) => void;
}

/** One run of a report. Another run needs another `key`. */
export function ResultsTable({ request, onLimit, onFailure }: ResultsTableProps): ReactElement {
  const [runId] = useState(Math.random);
  const [columns, setColumns] = useState<ReportColumn[]>([]);

  async function load(wanted: RowsWanted): ReturnType<typeof runReport> {
    const results = await runReport(request, wanted).catch((error: unknown) => {
      onFailure(error);
      throw error;
    });
    setColumns(results.meta.columns);
    if (wanted.page === 1 && results.meta.total_records === REPORT_LIMITS.rows) onLimit();
    return results;
  }

  return (
    <div className={styles.results}>
      <DataTable<ReportCell[]>
        label="Results"
        empty="No rows match this report"
        failure="The report could not be run."
        queryKey={['admin', 'report run', runId]}
        load={load}
        refetchOnWindowFocus={false}
        mayScroll
        columns={columns.map(({ heading, type }, index) => ({
          heading,
          isNumber: type === 'number' && index > 0,
          cell: (row) => <span data-type={type}>{cellText(row[index] ?? null, type)}</span>,
        }))}
      />
    </div>
  );
}
