import type { Results } from '@brushwork/contracts/api/results';
import { usePromotion } from '@brushwork/shared/platform';
import { scaleLinear } from 'd3-scale';
import { area, curveMonotoneX, line } from 'd3-shape';
import type { ReactElement } from 'react';
import { GoalProgress } from '../goal/goal-progress';
import styles from './charts.module.css';
import { Panel } from './panel';

const percent = (value: number): string => `${value}%`;

/** The running total against the goal. Places are percentages, so text keeps its size. */
export function PointsChart({ results }: { results: Results }): ReactElement {
  const { weeks, point_label_plural } = usePromotion();
  const { points_per_wk, total_points, goal } = results;
  let total = 0;
  const rows = points_per_wk.map((points, index) => {
    total += points;
    return { week: index + 1, points, total };
  });

  const x = scaleLinear([0, weeks], [0, 100]);
  const y = scaleLinear([0, 1.12 * Math.max(goal, total_points)], [100, 0]);
  const curve = [{ week: 0, total: 0 }, ...rows].map((row): [number, number] => [
    x(row.week),
    y(row.total),
  ]);

  return (
    <Panel title={`${point_label_plural} by week`}>
      <GoalProgress total={total_points} goal={goal} />
      <div className={styles.plot}>
        <svg
          role="img"
          aria-label="The running total for each week. The table below has the figures."
        >
          {y.ticks(4).map((tick) => (
            <svg key={tick} y={percent(y(tick))} aria-hidden="true">
              <line x2="100%" className={styles.grid} />
              <text dx={-8} dy={4} textAnchor="end">
                {tick.toLocaleString('en-US')}
              </text>
            </svg>
          ))}
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <path
              d={
                area()
                  .y0(100)
                  .y1(([, top]) => top)
                  .curve(curveMonotoneX)(curve) ?? ''
              }
              className={styles.wash}
            />
            <path d={line().curve(curveMonotoneX)(curve) ?? ''} className={styles.stroke} />
          </svg>
          <svg y={percent(y(goal))} aria-hidden="true">
            <line x2="100%" className={styles.goal} />
            <text dx={4} dy={-6}>
              Goal
            </text>
          </svg>
          {rows.map((row) => (
            <circle key={row.week} cx={percent(x(row.week))} cy={percent(y(row.total))} r={4.5} />
          ))}
          {Array.from({ length: weeks }, (_, index) => index + 1).map((week) => (
            <text key={week} x={percent(x(week))} y="100%" dy={20} textAnchor="middle">
              {week === 1 ? 'Week 1' : week}
            </text>
          ))}
        </svg>
      </div>
      <details className={styles.figures}>
        <summary>Show as a table</summary>
        <table>
          <thead>
            <tr>
              <th scope="col">Week</th>
              <th scope="col">{point_label_plural}</th>
              <th scope="col">Total</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.week}>
                <th scope="row">{row.week}</th>
                <td>{row.points}</td>
                <td>{row.total}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </Panel>
  );
}
