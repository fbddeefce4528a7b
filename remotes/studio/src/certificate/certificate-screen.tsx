import { Navigate, usePageTitle, useUser } from '@brushwork/shared/platform';
import { Button, Page } from '@brushwork/shared/ui';
import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { useBadges } from '../badges/queries';
import { QueryFallback } from '../loading/query-fallback';
import { useFinishedWorks, useResults } from '../results/queries';
import { Certificate } from './certificate';

export function CertificateScreen(): ReactElement {
  usePageTitle('Certificate');
  const { days_logged } = useUser();
  const results = useResults();
  const works = useFinishedWorks();
  const badges = useBadges();
  if (days_logged === 0) return <Navigate to="/eop" replace />;

  const sheet = results.data && works.data && badges.data && (
    <Certificate results={results.data} works={works.data} badges={badges.data} />
  );
  const print = (
    <Button icon={<Printer />} onClick={() => window.print()}>
      Print or save as PDF
    </Button>
  );
  return (
    <Page title="Your certificate" actions={sheet && print}>
      {sheet ?? <QueryFallback what="Your certificate" queries={[results, works, badges]} />}
    </Page>
  );
}
