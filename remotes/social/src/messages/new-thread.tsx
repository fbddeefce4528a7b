import { errorMessage, Navigate, useQuery, useUser } from '@brushwork/shared/platform';
import { ErrorState, LoadingState } from '@brushwork/shared/ui';
import { type ReactElement, useLayoutEffect, useState } from 'react';
import { api } from '../api';
import { Composer } from './composer';
import { MessageLog } from './message-log';
import { type Outbox, outboxFor } from './outbox';
import { LISTS_KEY } from './queries';
import { NoThread, ThreadBar } from './thread-frame';
import { pathTo } from './wording';

function Continue({ outbox, id }: { outbox: Outbox; id: number }): ReactElement {
  // What was typed for these people goes along, if they wrote first.
  useLayoutEffect(() => {
    outbox.destination = id;
  }, [outbox, id]);
  return <Navigate to={pathTo(id)} replace />;
}

/** A conversation that is not saved until its first message. If it exists, that one opens. */
export function NewThread({ ids }: { ids: number[] }): ReactElement {
  const userId = useUser().id;
  const [outbox] = useState(() => outboxFor(userId, ids));
  const members = ids.join();
  const { data, error, refetch } = useQuery({
    queryKey: [...LISTS_KEY, 'with', members],
    async queryFn({ signal }) {
      const [existing, people] = await Promise.all([
        api('GET /api/users/{id}/conversations', {
          params: { id: userId },
          query: { members },
          signal,
        }),
        api('GET /api/users/search', { query: { ids: members, page_size: 0 }, signal }),
      ]);
      return { existingId: existing.data[0]?.id, people: people.data };
    },
    gcTime: 0,
  });

  if (!data)
    return error ? (
      <ErrorState message={errorMessage(error)} onRetry={refetch} />
    ) : (
      <LoadingState />
    );
  if (data.existingId) return <Continue outbox={outbox} id={data.existingId} />;
  if (data.people.length < ids.length) {
    return (
      <NoThread
        title={
          ids.length > 1 ? "You can't message all of these people" : "You can't message this person"
        }
      >
        Choose someone else in your program.
      </NoThread>
    );
  }
  return (
    <>
      <ThreadBar
        title={data.people.map(({ profile }) => profile.full_name).join(', ')}
        detail={ids.length > 1 ? 'New group' : 'New conversation'}
      />
      <MessageLog messages={[]} outbox={outbox} />
      <Composer outbox={outbox} />
    </>
  );
}
