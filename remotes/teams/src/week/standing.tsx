import type { Team } from '@brushwork/contracts/api/teams';
import { Link, usePromotion, useQuery } from '@brushwork/shared/platform';
import { buttonClass, Card, pointsWord } from '@brushwork/shared/ui';
import { Download, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { api } from '../api';
import { live } from '../loading/live';
import { Waiting } from '../loading/waiting';
import { teamPath } from '../navigation/places';
import teamStyles from '../team/team.module.css';
import styles from './week.module.css';

const number = (value: number): string => value.toLocaleString('en-US');

/** The whole competition so far: the team's totals, and the teams ranked next to it. */
export function Standing({ team }: { team: Team }): ReactElement {
  const points = pointsWord(2, usePromotion());
  const neighbours = useQuery({
    ...live('neighbours', team.id),
    queryFn: () => api('GET /api/teams', { query: { neighbors_id: team.id } }),
  });
  const totals = {
    [`Total ${points}`]: team.total_points,
    'Average per member': team.avg_points,
    'Paintings finished': team.completed_works_count,
  };

  return (
    <Card as="section" className={teamStyles.stack}>
      <h3>Standing</h3>
      <dl className={styles.totals}>
        {Object.entries(totals).map(([label, value]) => (
          <div key={label}>
            <dt className={teamStyles.note}>{label}</dt>
            <dd>{number(value)}</dd>
          </div>
        ))}
      </dl>
      {neighbours.data ? (
        <ul
          className={styles.ladder}
          aria-label={`Neighboring teams, by rank and average ${points}`}
        >
          {neighbours.data.data.map(({ id, rank, name, avg_points }) => (
            <li key={id} aria-current={id === team.id || undefined}>
              <span>{rank}</span>
              {id === team.id ? <span>{name}</span> : <Link to={teamPath(id)}>{name}</Link>}
              <span>{number(avg_points)}</span>
            </li>
          ))}
        </ul>
      ) : (
        <Waiting query={neighbours} name="Teams" />
      )}
      <div className={teamStyles.buttons}>
        <Link className={buttonClass('secondary')} to="/leaderboard/team">
          <Trophy />
          Leaderboard
        </Link>
        {team.completed_works_count > 0 && (
          <a
            className={buttonClass('secondary')}
            href={`/api/teams/${team.id}/works/download`}
            download
          >
            <Download />
            All paintings
          </a>
        )}
      </div>
    </Card>
  );
}
