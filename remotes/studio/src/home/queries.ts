import type { SegmentMap } from '@brushwork/contracts/painting';
import { refreshSession } from '@brushwork/shared/platform';
import { api } from '../api';
import { refreshWorks, showWork } from '../works/queries';

const SEGMENTS_TIMEOUT_MS = 15_000;

/** The map is a file whose address changes with each repainting, not a call of the API client. */
export async function fetchSegments(url: string): Promise<SegmentMap> {
  const response = await fetch(url, { signal: AbortSignal.timeout(SEGMENTS_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`The segment map answered with status ${response.status}.`);
  return response.json();
}

export async function repaint(id: number): Promise<void> {
  showWork(await api('PUT /api/works/reprocess', { body: { id } }));
}

export async function settleBonus(id: number, keep: boolean): Promise<void> {
  const body = { target_work_bonus_id: id };
  if (keep) await api('PUT /api/works/bonus_points/accept', { body });
  else await api('PUT /api/works/bonus_points/decline', { body });
  await Promise.all([refreshWorks(), refreshSession()]);
}
