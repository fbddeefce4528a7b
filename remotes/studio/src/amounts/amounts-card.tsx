import type { Target } from '@brushwork/contracts/api/amounts';
import { MEASURES } from '@brushwork/contracts/thresholds';
import { Link, useBusEvent, usePromotion, useQuery } from '@brushwork/shared/platform';
import { Card } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { QueryFallback } from '../loading/query-fallback';
import styles from './amounts.module.css';
import { AmountsForm } from './amounts-form';
import { amountsQuery } from './queries';

export function AmountsCard({ date, targets }: { date: string; targets: Target[] }): ReactElement {
  const { flags } = usePromotion();
  const query = useQuery(amountsQuery(date));
  useBusEvent('entry.changed', (changed) => {
    if (changed.date === date) void query.refetch();
  });
  const measures = MEASURES.filter((measure) => targets.some((one) => one.measure === measure));
  return (
    <Card as="section" className={styles.card}>
      <div className={styles.heading}>
        <h2>Movement</h2>
        {flags.is_devices_enabled && <Link to="/settings/devices">My devices</Link>}
      </div>
      {query.data ? (
        <AmountsForm
          key={date}
          date={date}
          amounts={query.data}
          measures={measures}
          targets={targets}
        />
      ) : (
        <QueryFallback queries={[query]} />
      )}
    </Card>
  );
}
