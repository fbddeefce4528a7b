import { errorMessage, useQuery } from '@brushwork/shared/platform';
import { Card, EmptyState, ErrorState, LoadingState } from '@brushwork/shared/ui';
import { Ban } from 'lucide-react';
import type { ReactElement } from 'react';
import { api } from '../api';
import { UnblockButton } from './blocking';
import { PersonList, PersonRow } from './person-row';
import { PEOPLE_KEY } from './use-people-search';

export function BlockedPeople(): ReactElement {
  const {
    data: people,
    error,
    refetch,
  } = useQuery({
    queryKey: [...PEOPLE_KEY, 'blocked'],
    queryFn: async ({ signal }) =>
      (await api('GET /api/blocks', { query: { page_size: 0 }, signal })).data,
    staleTime: 0,
  });
  if (!people)
    return error ? (
      <ErrorState message={errorMessage(error)} onRetry={refetch} />
    ) : (
      <LoadingState />
    );
  if (people.length === 0) {
    return (
      <EmptyState icon={<Ban />} title="You have not blocked anyone">
        To block someone, choose their name wherever it appears.
      </EmptyState>
    );
  }
  return (
    <Card>
      <PersonList label="Blocked people">
        {people.map((person) => (
          <PersonRow key={person.id} person={person}>
            <UnblockButton person={person} />
          </PersonRow>
        ))}
      </PersonList>
    </Card>
  );
}
