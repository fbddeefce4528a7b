import type { StatsRoutes } from '@brushwork/contracts/api/stats';
import { createApi, useQuery } from '@brushwork/shared/platform';
import { Button, RichText } from '@brushwork/shared/ui';
import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { usePlace } from '../kit/place';
import { Panel, Screen } from '../kit/screen';
import { dayText } from '../kit/when';
import { Headlines, Participation } from './participation';
import styles from './stats.module.css';
import { Evaluations, Survey } from './well-being';

const api = createApi<StatsRoutes>();

export function EndOfProgramScreen(): ReactElement {
  const promotion = useManagedPromotion();
  const params = { promotion_id: promotion.id };
  const { location: location_id } = usePlace();
  const query = useQuery({
    queryKey: ['admin', 'eop', params, location_id],
    queryFn: () =>
      api('GET /api/promotions/{promotion_id}/eop', { params, query: { location_id } }),
  });
  const about = [
    `${promotion.program_name} at ${promotion.organization.name}`,
    query.data?.data.stats.location,
    `${dayText(promotion.starts_on)} to ${dayText(promotion.ends_on)}`,
  ];

  return (
    <Screen
      title="End-of-program report"
      lead={about.filter(Boolean).join(' · ')}
      back={{ to: '../stats', label: 'Stats' }}
      actions={
        <Button icon={<Printer />} disabled={!query.data} onClick={() => window.print()}>
          Print or save as PDF
        </Button>
      }
    >
      <Loaded query={query} failure="Could not get EOP data.">
        {({ data: { html, stats } }) => (
          <div className={styles.report}>
            <Panel
              title="Findings"
              lead={
                !promotion.has_logging_ended &&
                `As of ${dayText(promotion.current_date)}. People can log until ${dayText(promotion.logging_ends_on)}.`
              }
            >
              <RichText html={html} />
            </Panel>
            {stats.totals.registered > 0 && (
              <>
                <Headlines {...stats} />
                <Participation {...stats} />
                <Survey {...stats} />
                {stats.evaluations.length > 0 && <Evaluations {...stats} />}
              </>
            )}
          </div>
        )}
      </Loaded>
    </Screen>
  );
}
