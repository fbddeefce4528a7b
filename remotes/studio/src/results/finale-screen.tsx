import { Link, usePageTitle, usePromotion, useUser } from '@brushwork/shared/platform';
import { Alert, buttonClass, formatDay, Page } from '@brushwork/shared/ui';
import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { QueryFallback } from '../loading/query-fallback';
import { EarnedBadges, Paintings } from './collection';
import { ProgressPanels } from './progress-panels';
import { useResults } from './queries';
import styles from './results.module.css';
import { SurveyPanel } from './survey-panel';
import { Totals } from './totals';

export function FinaleScreen(): ReactElement {
  usePageTitle('End of Program');
  const { profile, days_logged } = useUser();
  const { program_name, weeks, ends_on, logging_ends_on, has_logging_ended } = usePromotion();
  const results = useResults();
  const certificate = (
    <Link className={buttonClass('primary')} to="/eop/certificate">
      <ScrollText />
      Your certificate
    </Link>
  );

  return (
    <Page
      title={`Thank you, ${profile.first_name}`}
      lead={`${program_name} ended on ${formatDay(ends_on, 'date')}. Here is what your ${weeks} weeks came to.`}
      actions={days_logged > 0 && certificate}
    >
      {!has_logging_ended && (
        <Alert>
          Missed a day? You can <Link to="/activities">still log it</Link> until{' '}
          {formatDay(logging_ends_on)}.
        </Alert>
      )}
      {results.data ? (
        <div className={styles.board}>
          <Totals results={results.data} />
          <Paintings />
          <ProgressPanels results={results.data} />
          <SurveyPanel />
          <EarnedBadges />
        </div>
      ) : (
        <QueryFallback what="Your results" queries={[results]} />
      )}
    </Page>
  );
}
