import type { RowProblem } from '@brushwork/contracts/api/spreadsheets';
import { buttonClass } from '@brushwork/shared/ui';
import { Download } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Panel } from '../../kit/screen';
import { ProblemList } from '../../spreadsheets/findings';
import styles from './files.module.css';

export function Tally({ counts }: { counts: Record<string, number> }): ReactElement {
  return (
    <dl className={styles.tally}>
      {Object.entries(counts).map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{count.toLocaleString()}</dd>
        </div>
      ))}
    </dl>
  );
}

interface RejectedRowsProps {
  fileId: number;
  found: { rejected: number; problems: RowProblem[] };
  isPreview: boolean;
}

export function RejectedRows({ fileId, found, isPreview }: RejectedRowsProps): ReactNode {
  if (found.rejected === 0) return null;
  return (
    <Panel
      title={isPreview ? 'Rows that would be rejected' : 'Rejected rows'}
      lead="Download them, mend them, and upload that as a new file."
      actions={
        <a
          href={`/api/eligibility_files/${fileId}/rejected_rows?preview=${isPreview}`}
          download
          className={buttonClass('secondary')}
        >
          <Download /> Download rejected rows
        </a>
      }
    >
      <ProblemList problems={found.problems} total={found.rejected} />
    </Panel>
  );
}
