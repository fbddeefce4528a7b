import type { ReactElement } from 'react';
import { ScreenDialog } from '../address/screen-dialog';
import { QueryFallback } from '../loading/query-fallback';
import { EarnedBadges } from './collection';
import { ProgressPanels } from './progress-panels';
import { useResults } from './queries';
import styles from './results.module.css';
import { Totals } from './totals';

export function MyResultsScreen(): ReactElement {
  const results = useResults();
  return (
    <ScreenDialog title="My Results">
      {results.data ? (
        <div className={styles.board}>
          <Totals results={results.data} />
          <ProgressPanels results={results.data} />
          <EarnedBadges />
        </div>
      ) : (
        <QueryFallback what="Your results" queries={[results]} />
      )}
    </ScreenDialog>
  );
}
