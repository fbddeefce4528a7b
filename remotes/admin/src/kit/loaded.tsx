import { errorMessage } from '@brushwork/shared/platform';
import { ErrorState, LoadingState } from '@brushwork/shared/ui';
import type { ReactNode } from 'react';

export interface Loading<Data> {
  data: Data | undefined;
  error: Error | null;
  isFetching: boolean;
  refetch: () => unknown;
}

interface LoadedProps<Data> {
  query: Loading<Data>;
  /** Heads the error, as in "Resellers could not be loaded." */
  failure: string;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, or that it is loading, or why it failed with a way to try again. */
export function Loaded<Data>({ query, failure, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error || query.isFetching) return <LoadingState />;
  return <ErrorState title={failure} message={errorMessage(query.error)} onRetry={query.refetch} />;
}
