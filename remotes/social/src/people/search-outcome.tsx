import { errorMessage } from '@brushwork/shared/platform';
import { ErrorState, LoadingState } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import styles from './people.module.css';
import type { PeopleSearch } from './use-people-search';

interface SearchOutcomeProps {
  search: PeopleSearch;
  /** How many of its people are listed. */
  shown: number;
  whenNone: string;
}

/** Goes under a search's results, and says what they leave unsaid. */
export function SearchOutcome({ search, shown, whenNone }: SearchOutcomeProps): ReactElement {
  if (search.error)
    return <ErrorState message={errorMessage(search.error)} onRetry={search.retry} />;
  if (!search.people || (shown === 0 && !search.isCurrent)) return <LoadingState />;
  const isQuiet = shown > 0 && !search.hasMore;
  return (
    <p role="status" className={isQuiet ? 'visually-hidden' : styles.note}>
      {shown === 0 ? whenNone : `${shown} shown.`}
      {search.hasMore && ' Type more of the name to narrow it down.'}
    </p>
  );
}
