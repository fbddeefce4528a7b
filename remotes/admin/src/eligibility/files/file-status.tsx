import type { EligibilityFile } from '@brushwork/contracts/api/eligibility-files';
import type { FileStatus } from '@brushwork/contracts/eligibility';
import type { ReactElement } from 'react';
import { Tag, type Tone } from '../../kit/screen';

export const POLL_MS = 1_000;

const STATUSES: Record<FileStatus, [string, Tone]> = {
  new: ['New', 'plain'],
  processing: ['Processing', 'accent'],
  completed: ['Completed', 'good'],
  failed: ['Failed', 'bad'],
  canceled: ['Canceled', 'warning'],
};

export function StatusTag({ file }: { file: EligibilityFile }): ReactElement {
  const [word, tone] = STATUSES[file.status];
  const percent = Math.floor((100 * file.rows_processed) / Math.max(1, file.total_rows));
  return <Tag tone={tone}>{file.status === 'processing' ? `${word} ${percent}%` : word}</Tag>;
}
