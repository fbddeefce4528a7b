import type { Results } from '@brushwork/contracts/api/results';
import { usePromotion } from '@brushwork/shared/platform';
import { pointsText } from '@brushwork/shared/ui';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './level-track.module.css';
import { Panel } from './panel';

export function LevelTrack({ results }: { results: Results }): ReactElement | null {
  const promotion = usePromotion();
  const { levels, level, total_points } = results;
  const next = levels.find(({ points }) => points > total_points);
  if (levels.length === 0) return null;

  return (
    <Panel title={level ? `${promotion.level_label}: ${level.name}` : promotion.level_label_plural}>
      {next && !promotion.has_logging_ended && (
        <p>
          {pointsText(next.points - total_points, promotion, 'more')} to reach {next.name}.
        </p>
      )}
      {!next && <p>You reached the very top.</p>}
      <ol className={styles.track}>
        {levels.map(({ id, name, points }) => {
          const isReached = points <= total_points;
          return (
            <li key={id} data-reached={isReached} aria-current={id === level?.id && 'step'}>
              <span className={styles.dot}>
                {isReached && <Check size={16} strokeWidth={3} role="img" aria-label="Reached" />}
              </span>
              <span>{name}</span>
              <small>{pointsText(points, promotion)}</small>
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
