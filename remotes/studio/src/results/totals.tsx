import type { Results } from '@brushwork/contracts/api/results';
import { usePromotion } from '@brushwork/shared/platform';
import { Card } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import styles from './results.module.css';

export function Totals({ results }: { results: Results }): ReactElement {
  const totals: [string, number][] = [
    [usePromotion().point_label_plural, results.total_points],
    ['Days logged', results.days_logged],
    ['Most days in a row', results.longest_streak],
    ['Paintings finished', results.works_completed],
  ];
  return (
    <dl className={styles.totals}>
      {totals.map(([label, value]) => (
        <Card key={label}>
          <dt>{label}</dt>
          <dd>{value.toLocaleString('en-US')}</dd>
        </Card>
      ))}
    </dl>
  );
}
