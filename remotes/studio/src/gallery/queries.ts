import type { PageMeta } from '@brushwork/contracts/api/schemas';
import type { Work } from '@brushwork/contracts/api/works';
import { queryClient, useInfiniteQuery, useQuery } from '@brushwork/shared/platform';
import { api } from '../api';
import type { LoadingQuery } from '../loading/query-fallback';
import { showWork, WORKS_KEY } from '../works/queries';
import type { GalleryFilter } from './filters';

interface WorksPage {
  data: Work[];
  meta: PageMeta;
}

interface Gallery extends LoadingQuery {
  data: Work[] | undefined;
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  isFetchNextPageError: boolean;
  fetchNextPage: () => unknown;
}

/** The socket tells only a work's owner when it has been painted. */
const PAINTING_POLL_MS = 5000;

function pollWhilePainting(works: readonly (Work | undefined)[] = []): number | false {
  return works.some((work) => work?.status === 'painting') && PAINTING_POLL_MS;
}

const workKey = (id: number): readonly unknown[] => [...WORKS_KEY, 'one', id];

/** A work posted between two requests shifts the pages, so one may arrive twice. */
function joinPages({ pages }: { pages: WorksPage[] }): Work[] {
  return [...new Map(pages.flatMap(({ data }) => data).map((work) => [work.id, work])).values()];
}

export function useGallery({ key, query }: GalleryFilter): Gallery {
  return useInfiniteQuery({
    queryKey: [...WORKS_KEY, 'gallery', key],
    queryFn: ({ pageParam: page }) => api('GET /api/works', { query: { ...query, page } }),
    initialPageParam: 1,
    getNextPageParam: ({ meta }) => (meta.links.next ? meta.page + 1 : undefined),
    refetchInterval: ({ state }) => pollWhilePainting(state.data && joinPages(state.data)),
    select: joinPages,
  });
}

/** `listed` is the gallery's own copy, shown until the fresh one comes. */
export function useWork(id: number, listed: Work | undefined): ReturnType<typeof useQuery<Work>> {
  return useQuery({
    queryKey: workKey(id),
    queryFn: async () => (await api('GET /api/works/{id}', { params: { id } })).data,
    placeholderData: listed,
    refetchInterval: ({ state }) => pollWhilePainting([state.data]),
  });
}

export function showOpenWork(work: Work): void {
  queryClient.setQueryData(workKey(work.id), work);
}

export async function removeArt(id: number): Promise<void> {
  showOpenWork(showWork(await api('PUT /api/works/remove', { body: { id } })));
}

export async function reprocessArt(id: number): Promise<void> {
  showOpenWork(showWork(await api('PUT /api/works/reprocess', { body: { id } })));
}
