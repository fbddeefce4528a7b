import type { FoundPerson } from '@brushwork/contracts/api/friends';
import { PEOPLE_PAGE_SIZE } from '@brushwork/contracts/friends';
import { keepPreviousData, useQuery } from '@brushwork/shared/platform';
import { useEffect, useState } from 'react';
import { api } from '../api';

const PAUSE_MS = 300;

/** Everything that says who is whose friend, or is blocked, is cached under this key. */
export const PEOPLE_KEY = ['social', 'people'] as const;

export interface PeopleSearch {
  /** Undefined until the first answer. */
  people: FoundPerson[] | undefined;
  hasMore: boolean;
  /** The address that was searched for, if it is nobody's and may be invited. */
  invitable: string | undefined;
  /** False while `people` still answers an earlier text. */
  isCurrent: boolean;
  error: Error | null;
  retry: () => void;
}

/** Searches after a pause in the typing. An empty text gives the user's friends. */
export function usePeopleSearch(text: string, friendsOnly = false): PeopleSearch {
  const typed = text.trim();
  const [query, setQuery] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setQuery(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const among = friendsOnly || !query ? 'friends' : 'everyone';
  const { data, error, refetch, isPlaceholderData } = useQuery({
    queryKey: [...PEOPLE_KEY, 'search', among, query],
    queryFn: ({ signal }) => api('GET /api/users/search', { query: { query, among }, signal }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });
  const isCurrent = query === typed && !isPlaceholderData;
  return {
    people: data?.data,
    hasMore: (data?.meta.total_records ?? 0) > PEOPLE_PAGE_SIZE,
    invitable: isCurrent && data?.meta.allowDirectEmailInvite ? query : undefined,
    isCurrent,
    error,
    retry: () => void refetch(),
  };
}
