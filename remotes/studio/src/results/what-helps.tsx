import type { ActivityFeelings } from '@brushwork/contracts/api/results';
import { useTags } from '@brushwork/shared/platform';
import { Button } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import { QueryFallback } from '../loading/query-fallback';
import { BarRow } from './bar-row';
import styles from './charts.module.css';
import { ONLY_YOU, Panel } from './panel';
import { PrivatePanel } from './private-panel';
import { useWhatHelps } from './queries';

const SHOWN_AT_FIRST = 4;

const timesOf = ({ better, same, worse }: ActivityFeelings): number => better + same + worse;

function inWords({ better, same, worse }: ActivityFeelings): string {
  return Object.entries({ better, 'no different': same, worse })
    .filter(([, times]) => times > 0)
    .map(([feeling, times]) => `${times} ${feeling}`)
    .join(', ');
}

export function WhatHelps(): ReactElement {
  return useTags().includes('Impersonated') ? (
    <PrivatePanel title="What helps me" />
  ) : (
    <OwnFindings />
  );
}

function OwnFindings(): ReactElement {
  const query = useWhatHelps();
  return (
    <Panel title="What helps me" privacy={ONLY_YOU}>
      {query.data ? (
        <Findings activities={query.data} />
      ) : (
        <QueryFallback what="What helps you" queries={[query]} />
      )}
    </Panel>
  );
}

function Findings({ activities }: { activities: ActivityFeelings[] }): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const [best] = activities;
  if (!best) return <p>Say how you feel when you log an activity, and a pattern will show here.</p>;

  const max = Math.max(...activities.map(timesOf));
  return (
    <>
      {best.better > Math.max(1, best.worse) && (
        <p>
          <strong>{best.name}</strong> left you feeling better {best.better} times out of{' '}
          {timesOf(best)}.
        </p>
      )}
      <ul className={styles.rows}>
        {activities.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((activity) => (
          <BarRow
            key={activity.activity_id}
            label={activity.name}
            text={inWords(activity)}
            parts={{ better: activity.better, same: activity.same, worse: activity.worse }}
            max={max}
          />
        ))}
      </ul>
      {activities.length > SHOWN_AT_FIRST && (
        <Button variant="secondary" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${activities.length}`}
        </Button>
      )}
    </>
  );
}
