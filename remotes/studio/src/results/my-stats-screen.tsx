import { Button } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { ScreenDialog, useLeaveScreen } from '../address/screen-dialog';
import { QueryFallback } from '../loading/query-fallback';
import { useResults } from './queries';
import styles from './results.module.css';
import { SurveyPanel } from './survey-panel';
import { Totals } from './totals';

export function MyStatsScreen(): ReactElement {
  const results = useResults();
  const leave = useLeaveScreen();
  return (
    <ScreenDialog title="My Stats">
      {results.data ? (
        <div className={styles.board}>
          <SurveyPanel />
          <Totals results={results.data} />
          <Button variant="secondary" className={styles.done} onClick={leave}>
            Done
          </Button>
        </div>
      ) : (
        <QueryFallback what="Your stats" queries={[results]} />
      )}
    </ScreenDialog>
  );
}
