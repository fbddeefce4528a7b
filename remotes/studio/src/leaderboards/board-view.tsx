import { LEADERBOARD_SEARCH_LENGTH } from '@brushwork/contracts/leaderboards';
import { errorMessage, Link, usePromotion, useTags, useUser } from '@brushwork/shared/platform';
import { Alert, Button, EmptyState, TextField } from '@brushwork/shared/ui';
import { SearchX, Trophy } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { QueryFallback } from '../loading/query-fallback';
import { BoardTable } from './board-table';
import type { Board } from './boards';
import styles from './leaderboard.module.css';
import { LocationFilter } from './location-filter';
import { useStandings } from './queries';

const SEARCH_AFTER_MS = 250;

/** One board with its search and filter. Give it a key, so that another tab starts afresh. */
export function BoardView({ board }: { board: Board }): ReactElement {
  const { flags, friend_label_plural } = usePromotion();
  const isAlone = !useTags().includes('HasFriends') && board.key === 'friends';
  const isOptedOut = !useUser().opted_in_individual_leaderboard && board.key === 'individual';
  const [location, setLocation] = useState<number>();
  const [typed, setTyped] = useState('');
  const [search, setSearch] = useState('');
  const standings = useStandings(board, { location, search });
  const { data } = standings;

  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed.trim()), SEARCH_AFTER_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  function filterBy(id: number | undefined): void {
    setLocation(id);
    setTyped('');
    setSearch('');
  }

  return (
    <>
      <div className={styles.controls}>
        <TextField
          label="Search"
          type="search"
          autoComplete="off"
          maxLength={LEADERBOARD_SEARCH_LENGTH}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        {flags.is_location_displayed && (
          <LocationFilter
            value={location}
            onChange={filterBy}
            parentsOnly={board.key === 'location'}
          />
        )}
      </div>
      {isOptedOut && (
        <Alert>
          You have chosen not to appear here. You can change that in{' '}
          <Link to="/settings/email">Preferences</Link>.
        </Alert>
      )}
      {isAlone && (
        <Alert>
          It is only you so far.{' '}
          <Link to="/profile/friends/all">Add {friend_label_plural.toLowerCase()}</Link> to see them
          here.
        </Alert>
      )}
      {!data && <QueryFallback what="The leaderboard" queries={[standings]} />}
      {data?.rows.length === 0 && <NoRows board={board} isSearch={search !== ''} />}
      {data && data.rows.length > 0 && (
        <div aria-busy={standings.isPlaceholderData}>
          <BoardTable board={board} rows={data.rows} own={data.own} pinsOwn />
        </div>
      )}
      <p role="status" className={data?.total ? styles.count : 'visually-hidden'}>
        {data && `Showing ${data.rows.length} of ${data.total.toLocaleString('en-US')}`}
      </p>
      {standings.isFetchNextPageError && (
        <Alert kind="error">{errorMessage(standings.error)}</Alert>
      )}
      {standings.hasNextPage && (
        <Button
          variant="secondary"
          className={styles.more}
          busy={standings.isFetchingNextPage}
          onClick={() => standings.fetchNextPage()}
        >
          {standings.isFetchNextPageError ? 'Retry' : 'Load more'}
        </Button>
      )}
    </>
  );
}

function NoRows({ board, isSearch }: { board: Board; isSearch: boolean }): ReactElement {
  return isSearch ? (
    <EmptyState icon={<SearchX />} title="No names match">
      Check the spelling, or try just part of the name.
    </EmptyState>
  ) : (
    <EmptyState icon={<Trophy />} title="Nobody is here yet">
      This board fills as {board.key === 'team' ? 'teams become official' : 'people join'}.
    </EmptyState>
  );
}
