import type { Friendship } from '@brushwork/contracts/api/friends';
import { errorMessage, useQuery } from '@brushwork/shared/platform';
import { ErrorState, LoadingState } from '@brushwork/shared/ui';
import type { ReactNode } from 'react';
import { api } from '../api';
import { PEOPLE_KEY } from '../people/use-people-search';

interface FriendshipListProps {
  status: 'A' | 'received_requests' | 'sent_requests';
  /** Names the list in "… could not be found". */
  name: string;
  /** Shows nothing while it loads, for a list that is usually empty. */
  isQuiet?: boolean;
  children: (friendships: Friendship[]) => ReactNode;
}

export function FriendshipList({
  status,
  name,
  isQuiet,
  children,
}: FriendshipListProps): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: [...PEOPLE_KEY, 'friendships', status],
    queryFn: ({ signal }) =>
      api('GET /api/friendships', { query: { status, page_size: 0 }, signal }),
    staleTime: 0,
  });
  if (data) return children(data.data);
  if (!error) return !isQuiet && <LoadingState />;
  return (
    <ErrorState
      title={`${name} could not be found`}
      message={errorMessage(error)}
      onRetry={refetch}
    />
  );
}
