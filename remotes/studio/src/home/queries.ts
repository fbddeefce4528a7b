import { queryOptions } from '@brushwork/shared/platform';
import { fetchSegments } from '@brushwork/shared/ui/painting-reveal';
import { api } from '../api';
import { showWork } from '../works/queries';

export const segmentsQuery = (url: string) =>
  queryOptions({
    queryKey: ['studio', 'segments', url],
    queryFn: () => fetchSegments(url),
    // A repainting has a new address, so not even a reconnection need fetch this again.
    staleTime: 'static',
  });

export async function repaint(id: number): Promise<void> {
  showWork(await api('PUT /api/works/reprocess', { body: { id } }));
}
