import { Button } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { Note } from '../screen';
import styles from './table.module.css';

interface ShowMoreProps {
  query: {
    hasNextPage: boolean;
    isFetchingNextPage: boolean;
    isFetchNextPageError: boolean;
    fetchNextPage: () => unknown;
  };
  shown: number;
  total: number;
}

/** The foot of a paged list: how much of it is shown, and the way to its next page. */
export function ShowMore({ query, shown, total }: ShowMoreProps): ReactElement {
  return (
    <div className={styles.more}>
      <Note>
        <span role="status">
          Showing {shown.toLocaleString()} of {total.toLocaleString()}
        </span>
      </Note>
      {query.hasNextPage && (
        <Button
          variant="secondary"
          busy={query.isFetchingNextPage}
          onClick={() => query.fetchNextPage()}
        >
          {query.isFetchNextPageError ? "More couldn't be loaded. Retry" : 'Show more'}
        </Button>
      )}
    </div>
  );
}
