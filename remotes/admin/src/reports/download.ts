import type { ExportQuery } from '@brushwork/contracts/api/reports';
import { ROW_LIMIT_HEADER } from '@brushwork/contracts/reports';
import { ApiError } from '@brushwork/shared/platform';
import type { RunRequest } from './queries';

/** How long the browser has to start saving the file. */
const KEEP_MS = 60_000;

/** Fetched, not linked to, so that a refusal can be shown on the screen that asked. */
async function download(address: string, request?: RequestInit): Promise<Headers> {
  const lostConnection = (): never => {
    throw new ApiError(0);
  };
  const response = await fetch(address, request).catch(lostConnection);
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => ({})));

  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob().catch(lostConnection));
  link.download =
    response.headers.get('content-disposition')?.match(/filename="?([^";]+)/)?.[1] ?? '';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
  return response.headers;
}

export async function downloadReport({
  promotion_id,
  id,
  body,
}: RunRequest): Promise<{ reachedLimit: boolean }> {
  const report = id === undefined ? 'reports' : `reports/${id}`;
  const headers = await download(`/api/promotions/${promotion_id}/${report}/export`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  return { reachedLimit: headers.has(ROW_LIMIT_HEADER) };
}

export async function downloadExport(name: 'entries' | 'stats', query: ExportQuery): Promise<void> {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  await download(
    `/api/export/${name}?${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`,
  );
}
