import type { EligibilityFileDetails } from '@brushwork/contracts/api/eligibility-files';
import type { FileStatus } from '@brushwork/contracts/eligibility';
import { Link } from '@brushwork/shared/platform';
import { buttonClass, ProgressBar } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { Note, Panel, Row } from '../../kit/screen';
import { counted } from '../../spreadsheets/findings';
import { useRosterPaths } from '../paths';
import { RejectedRows, Tally } from './tally';

const OUTCOMES: Partial<Record<FileStatus, string>> = {
  processing: 'You can leave this page. The work goes on.',
  completed: 'The file has been processed.',
  canceled: 'It was canceled. The rows processed until then were saved.',
  failed:
    'Something went wrong on the server. The rows processed until then were saved, and it is safe to process it again.',
};

/** What a file's latest run is doing, or has done. */
export function RunPanels({ file }: { file: EligibilityFileDetails }): ReactElement {
  const { status, added, changed, unchanged, rejected, removed, rows_processed, total_rows } = file;
  const paths = useRosterPaths();
  const isUnderWay = status === 'processing';
  return (
    <>
      <Panel
        title={isUnderWay ? 'Progress' : 'Result'}
        lead={<span role="status">{OUTCOMES[status]}</span>}
      >
        {status !== 'completed' && (
          <div>
            <ProgressBar label="Rows processed" value={rows_processed} max={total_rows} />
            <Note>
              {rows_processed.toLocaleString()} of {counted(total_rows, 'row')}
            </Note>
          </div>
        )}
        <Tally
          counts={{
            Added: added,
            Updated: changed,
            Unchanged: unchanged,
            Rejected: rejected,
            ...(removed > 0 && { Removed: removed }),
          }}
        />
        {!isUnderWay && (
          <Row>
            <Link to={paths.records} className={buttonClass()}>
              See the roster
            </Link>
            <Link to="?preview" className={buttonClass('secondary')}>
              Process again
            </Link>
          </Row>
        )}
      </Panel>
      {!isUnderWay && <RejectedRows fileId={file.id} found={file} isPreview={false} />}
    </>
  );
}
