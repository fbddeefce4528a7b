import type { ReactElement } from 'react';
import { ScreenDialog } from '../address/screen-dialog';
import { QueryFallback } from '../loading/query-fallback';
import { useResults } from './queries';
import styles from './results.module.css';
import { SurveyPanel } from './survey-panel';
import { Totals } from './totals';

export function MyStatsScreen(): ReactElement {
  const results = useResults();
  return (
    <ScreenDialog title="My Stats">
      {results.data ? (
        <div className={styles.board}>
          <SurveyPanel />
          <Totals results={results.data} />
        </div>
      ) : (
        <QueryFallback queries={[results]} />
      )}
    </ScreenDialog>
  );
}
