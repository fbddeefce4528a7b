import { errorMessage } from '@brushwork/shared/platform';
import { ErrorState, LoadingState } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';

export interface LoadingQuery {
  error: Error | null;
  isFetching: boolean;
  refetch: () => unknown;
}

interface QueryFallbackProps {
  /** Begins "… could not be loaded". */
  what: string;
  queries: readonly LoadingQuery[];
}

/** Stands in for data that has not come: a spinner, or the first failure with Retry. */
export function QueryFallback({ what, queries }: QueryFallbackProps): ReactElement {
  const failed = queries.filter((query) => query.error && !query.isFetching);
  if (!failed[0]) return <LoadingState />;

  function retry(): void {
    for (const query of failed) query.refetch();
  }

  return (
    <ErrorState
      title={`${what} could not be loaded`}
      message={errorMessage(failed[0].error)}
      onRetry={retry}
    />
  );
}
