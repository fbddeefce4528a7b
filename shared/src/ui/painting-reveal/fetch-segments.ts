import type { SegmentMap } from '@brushwork/contracts/painting';

const SEGMENTS_TIMEOUT_MS = 15_000;

/** The map is a file whose address changes with each repainting, not a call of the API client. */
export async function fetchSegments(url: string): Promise<SegmentMap> {
  const response = await fetch(url, { signal: AbortSignal.timeout(SEGMENTS_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`The segment map answered with status ${response.status}.`);
  return response.json();
}
