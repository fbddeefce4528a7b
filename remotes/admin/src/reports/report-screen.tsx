import type { Report } from '@brushwork/contracts/api/reports';
import { useParams } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Screen } from '../kit/screen';
import { useCatalogue, useReport } from './queries';
import { BACK, ReportEditor } from './report-editor';

function WithCatalogue({ report }: { report?: Report }): ReactElement {
  const { id } = useManagedPromotion();
  const catalogue = useCatalogue(id);
  if (catalogue.data)
    return <ReportEditor key={`${id}:${report?.id}`} report={report} catalogue={catalogue.data} />;
  return (
    <Screen title={report?.name ?? 'New report'} back={BACK}>
      <Loaded query={catalogue} failure="Report field could not be loaded.">
        {() => null}
      </Loaded>
    </Screen>
  );
}

export function NewReportScreen(): ReactElement {
  return <WithCatalogue />;
}

export function SavedReportScreen(): ReactElement {
  const report = useReport(useManagedPromotion().id, Number(useParams().reportId));
  if (report.data) return <WithCatalogue report={report.data} />;
  return (
    <Screen title="Report" back={BACK}>
      <Loaded query={report} failure="This report could not be loaded.">
        {() => null}
      </Loaded>
    </Screen>
  );
}
