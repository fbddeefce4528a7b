import { ApiError, errorMessage, Link } from '@brushwork/shared/platform';
import { buttonClass, EmptyState, ErrorState, LoadingState } from '@brushwork/shared/ui';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';

export interface Query<Data> {
  data: Data | undefined;
  error: Error | null;
  isFetching: boolean;
  refetch: () => unknown;
}

interface LoadedProps<Data> {
  query: Query<Data>;
  /** Names the data in "… could not be found". */
  name: string;
  /** Where to go instead, if the thing does not exist. */
  instead?: { to: string; label: string };
  children: (data: Data) => ReactNode;
}

/** Shows a query's data; until then a spinner, or what went wrong and a way on. */
export function Loaded<Data>({ query, name, instead, children }: LoadedProps<Data>): ReactNode {
  const { data, error } = query;
  if (data !== undefined) return children(data);
  if (!error || query.isFetching) return <LoadingState />;

  const title = `${name} could not be found`;
  if (!(error instanceof ApiError && error.status === 404)) {
    return <ErrorState title={title} message={errorMessage(error)} onRetry={query.refetch} />;
  }
  const wayOn = instead && (
    <Link to={instead.to} className={buttonClass('secondary')}>
      {instead.label}
    </Link>
  );
  return (
    <EmptyState icon={<SearchX />} title={title} action={wayOn}>
      It may have been removed, or may not be out yet.
    </EmptyState>
  );
}
