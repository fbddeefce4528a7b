import { Link, usePromotion, useUser } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { QueryFallback } from '../loading/query-fallback';
import { BoardTable } from './board-table';
import { type Board, boardsOf } from './boards';
import styles from './leaderboard.module.css';
import { useStandings } from './queries';
import { WIDGET_ROWS, widgetRows } from './widget-rows';

/** The top of the promotion's first board. */
export function LeaderboardWidget(): ReactElement | null {
  const [board] = boardsOf(usePromotion(), useUser().id);
  return board ? <TopOf board={board} /> : null;
}

function TopOf({ board }: { board: Board }): ReactElement | null {
  const standings = useStandings(board, { page_size: WIDGET_ROWS });
  const { data } = standings;
  if (data?.rows.length === 0) return null;
  return (
    <section className={styles.widget} aria-label="Leaderboard">
      <header>
        <h2>Leaderboard</h2>
        <Link className={buttonClass('quiet')} to={`/leaderboard/${board.key}`}>
          See all
        </Link>
      </header>
      {data ? (
        <BoardTable board={board} rows={widgetRows(data.rows, data.own)} own={data.own} />
      ) : (
        <QueryFallback what="The leaderboard" queries={[standings]} />
      )}
    </section>
  );
}
