import type { Target } from '@brushwork/contracts/api/amounts';
import { MEASURE_NAMES, MEASURES } from '@brushwork/contracts/thresholds';
import { Link, useBusEvent, usePromotion, useQuery } from '@brushwork/shared/platform';
import { Footprints } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Drawer } from '../drawer/drawer';
import { QueryFallback } from '../loading/query-fallback';
import styles from './amounts.module.css';
import { AmountsForm } from './amounts-form';
import { amountsQuery } from './queries';

/** On a narrower screen the activities come below, and an open form would push them out of sight. */
const BESIDE_ACTIVITIES = '(width >= 56rem)';

export function AmountsCard({ date, targets }: { date: string; targets: Target[] }): ReactElement {
  const { flags } = usePromotion();
  const [startsOpen] = useState(() => matchMedia(BESIDE_ACTIVITIES).matches);
  const query = useQuery(amountsQuery(date));
  useBusEvent('entry.changed', (changed) => {
    if (changed.date === date) void query.refetch();
  });
  const measures = MEASURES.filter((measure) => targets.some((one) => one.measure === measure));
  const title = measures.map((measure, place) => (place === 0 ? MEASURE_NAMES[measure] : measure));
  return (
    <Drawer icon={<Footprints size={20} />} title={title.join(' and ')} startsOpen={startsOpen}>
      <div className={styles.body}>
        {query.data ? (
          <AmountsForm
            key={date}
            date={date}
            amounts={query.data}
            measures={measures}
            targets={targets}
          />
        ) : (
          <QueryFallback what="Steps and minutes" queries={[query]} />
        )}
        {flags.is_devices_enabled && <Link to="/settings/devices">My devices</Link>}
      </div>
    </Drawer>
  );
}
