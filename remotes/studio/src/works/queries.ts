import type { Studio, Work, WorkChanges } from '@brushwork/contracts/api/works';
import { bus, errorMessage, keptRead, queryClient, queryOptions } from '@brushwork/shared/platform';
import { api } from '../api';

/** Every query that holds works starts with this key. */
export const WORKS_KEY = ['studio', 'works'] as const;

export const studioQuery = queryOptions({
  queryKey: [...WORKS_KEY, 'mine'],
  queryFn: async (): Promise<Studio> =>
    (await keptRead('studio/studio', () => api('GET /api/studio'))).data,
});

export function refreshWorks(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: WORKS_KEY });
}

/** Shows the server's answer in the Studio at once, and refetches whatever else it touched. */
export function showWork({ data: saved }: { data: Work }): Work {
  queryClient.setQueryData(
    studioQuery.queryKey,
    (studio) =>
      studio && {
        ...studio,
        works: studio.works.map((work) => (work.id === saved.id ? saved : work)),
      },
  );
  void refreshWorks();
  return saved;
}

export function saveWork(id: number, body: WorkChanges): Promise<Work> {
  return api('PUT /api/works/{id}', { params: { id }, body }).then(showWork);
}

export function saveFailure(error: unknown): string {
  return `Could not save changes. ${errorMessage(error, 'Please try again.')}`;
}

// These outlive the screens, so that what was cached is never taken for fresh after a change.
for (const event of ['work.changed', 'points.changed', 'entry.changed'] as const) {
  bus.subscribe(event, () => void refreshWorks());
}
