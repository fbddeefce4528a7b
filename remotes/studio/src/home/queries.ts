import type { SegmentMap } from '@brushwork/contracts/painting';
import { queryOptions } from '@brushwork/shared/platform';
import { api } from '../api';
import { showWork } from '../works/queries';

const SEGMENTS_TIMEOUT_MS = 15_000;

/** The map is a file whose address changes with each repainting, not a call of the API client. */
async function fetchSegments(url: string): Promise<SegmentMap> {
  const response = await fetch(url, { signal: AbortSignal.timeout(SEGMENTS_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`The segment map answered with status ${response.status}.`);
  return response.json();
}

export const segmentsQuery = (url: string) =>
  queryOptions({
    queryKey: ['studio', 'segments', url],
    queryFn: () => fetchSegments(url),
    staleTime: Number.POSITIVE_INFINITY,
  });

export async function repaint(id: number): Promise<void> {
  showWork(await api('PUT /api/works/reprocess', { body: { id } }));
}
