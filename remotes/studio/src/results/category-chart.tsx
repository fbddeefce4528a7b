import type { Results } from '@brushwork/contracts/api/results';
import type { ReactElement } from 'react';
import { countText } from '../points/count-text';
import { BarRow } from './bar-row';
import styles from './charts.module.css';
import { Panel } from './panel';

export function CategoryChart({ results }: { results: Results }): ReactElement {
  const categories = results.categories.toSorted((a, b) => b.count - a.count);
  const max = categories[0]?.count ?? 0;
  return (
    <Panel title="What you practised">
      <p>You logged {countText(results.activities_logged, 'activity', 'activities')}.</p>
      <ul className={styles.rows}>
        {categories.map(({ key, display, count }) => (
          <BarRow
            key={key}
            label={display}
            text={countText(count, 'time')}
            parts={{ accent: count }}
            max={max}
          />
        ))}
      </ul>
    </Panel>
  );
}
