import type { LeaderboardRow } from '@brushwork/contracts/api/leaderboards';
import { Avatar } from '@brushwork/shared/ui';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { countText } from '../points/count-text';
import type { Board } from './boards';
import styles from './leaderboard.module.css';

const PODIUM = [styles.gold, styles.silver, styles.bronze];

interface BoardTableProps {
  board: Board;
  rows: readonly LeaderboardRow[];
  /** Added at the end unless it is among the rows. */
  own: LeaderboardRow | null;
  /** Keeps the own row on screen while the others scroll. */
  pinsOwn?: boolean;
}

export function BoardTable({ board, rows, own, pinsOwn }: BoardTableProps): ReactElement {
  const shown = !own || rows.some(({ id }) => id === own.id) ? rows : [...rows, own];
  return (
    <table className={clsx(styles.table, pinsOwn && styles.pinsOwn)}>
      <caption className="visually-hidden">{board.label} leaderboard</caption>
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col">Name</th>
          <th scope="col">{board.scoreLabel}</th>
        </tr>
      </thead>
      <tbody>
        {shown.map((row) => (
          <Row key={row.id} row={row} ownLabel={row.id === own?.id ? board.ownLabel : undefined} />
        ))}
      </tbody>
    </table>
  );
}

function Row({ row, ownLabel }: { row: LeaderboardRow; ownLabel?: string }): ReactElement {
  const { rank, name, score, profile, image, member_count } = row;
  const decimals = member_count === undefined ? 0 : 1;
  return (
    <tr className={clsx(ownLabel && styles.own)}>
      <td>
        <span className={clsx(styles.rank, score > 0 && PODIUM[rank - 1])}>
          {rank.toLocaleString('en-US')}
        </span>
      </td>
      <th scope="row">
        <span className={styles.who}>
          {profile && <Avatar name={name} src={profile.image?.url} size={32} />}
          {image !== undefined && <Avatar name={name} src={image?.url} size={32} />}
          <span className={styles.name}>
            {name}
            {member_count !== undefined && (
              <small>{countText(member_count, 'person', 'people')}</small>
            )}
          </span>
          {ownLabel && <span className={styles.you}>{ownLabel}</span>}
        </span>
      </th>
      <td>{score.toLocaleString('en-US', { minimumFractionDigits: decimals })}</td>
    </tr>
  );
}
