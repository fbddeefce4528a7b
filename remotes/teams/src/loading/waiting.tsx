import { ApiError, errorMessage } from '@brushwork/shared/platform';
import { Button, EmptyState, ErrorState, LoadingState } from '@brushwork/shared/ui';
import { SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface WaitingProps {
  query: { error: Error | null; isFetching: boolean; refetch: () => unknown };
  /** Names the data in "… could not be found". */
  name: string;
}

/** Stands in for data that has not come. */
export function Waiting({ query, name }: WaitingProps): ReactElement {
  if (!query.error || query.isFetching) return <LoadingState />;
  const title = `${name} could not be found`;
  if (query.error instanceof ApiError && query.error.status === 404) {
    return (
      <EmptyState icon={<SearchX />} title={title}>
        It may have been deleted.
      </EmptyState>
    );
  }
  return <ErrorState title={title} message={errorMessage(query.error)} onRetry={query.refetch} />;
}

interface Pages {
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  isFetchNextPageError: boolean;
  fetchNextPage: () => unknown;
}

export function ShowMore({ pages }: { pages: Pages }): ReactNode {
  return (
    pages.hasNextPage && (
      <Button
        variant="secondary"
        busy={pages.isFetchingNextPage}
        onClick={() => pages.fetchNextPage()}
      >
        {pages.isFetchNextPageError ? "More couldn't be loaded. Retry" : 'Show more'}
      </Button>
    )
  );
}
