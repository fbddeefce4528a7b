import { queryOptions } from '@brushwork/shared/platform';
import { fetchSegments } from '@brushwork/shared/ui/painting-reveal';
import { api } from '../api';
import { showWork } from '../works/queries';

export const segmentsQuery = (url: string) =>
  queryOptions({
    queryKey: ['studio', 'segments', url],
    queryFn: () => fetchSegments(url),
    staleTime: Number.POSITIVE_INFINITY,
  });

export async function repaint(id: number): Promise<void> {
  showWork(await api('PUT /api/works/reprocess', { body: { id } }));
}
