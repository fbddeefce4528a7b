import type { RowProblem } from '@brushwork/contracts/api/spreadsheets';
import { Alert } from '@brushwork/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { Note } from '../kit/screen';
import styles from './spreadsheets.module.css';

/** As in "1 row" or "1,200 rows". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString()} ${count === 1 ? singular : plural}`;
}

export function Warnings({ texts }: { texts: readonly string[] }): ReactNode {
  return texts.map((text) => (
    <Alert key={text} kind="warning">
      {text}
    </Alert>
  ));
}

export function ProblemList({
  problems,
  total,
}: {
  problems: RowProblem[];
  total: number;
}): ReactElement {
  return (
    <div>
      <ul className={styles.problems} aria-label="Rows with problems">
        {problems.map(({ line, reason }) => (
          <li key={line}>
            <strong>Line {line}</strong> <span>{reason}</span>
          </li>
        ))}
      </ul>
      {total > problems.length && <Note>And {counted(total - problems.length, 'more row')}.</Note>}
    </div>
  );
}
