import type { StatsRoutes } from '@brushwork/contracts/api/stats';
import { createApi, Link, useQuery } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import { ChartColumn, FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyList } from '../kit/empty-list';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { usePlace } from '../kit/place';
import { Screen } from '../kit/screen';
import { Headlines, Participation } from './participation';
import { Evaluations, Survey } from './well-being';

const api = createApi<StatsRoutes>();

export function StatsScreen(): ReactElement {
  const params = { promotion_id: useManagedPromotion().id };
  const place = usePlace();
  const query = useQuery({
    queryKey: ['admin', 'stats', params, place],
    queryFn: () => api('GET /api/promotions/{promotion_id}/stats', { params, query: place }),
  });
  const reportLink = (
    <Link to="eop" className={buttonClass('secondary')}>
      <FileText /> End-of-program report
    </Link>
  );
  return (
    <Screen title="Stats" actions={reportLink}>
      <Loaded query={query} failure="Stats could not be loaded.">
        {({ data: stats }) =>
          stats.totals.registered === 0 ? (
            <EmptyList title="No Stats Found." icon={<ChartColumn />}>
              They appear once people register.
            </EmptyList>
          ) : (
            <>
              <Headlines {...stats} />
              <Participation {...stats} />
              <Survey {...stats} />
              <Evaluations {...stats} />
            </>
          )
        }
      </Loaded>
    </Screen>
  );
}
