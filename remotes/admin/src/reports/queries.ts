import type {
  Report,
  ReportField,
  ReportResults,
  ReportRoutes,
  RunInput,
} from '@brushwork/contracts/api/reports';
import { createApi, useQuery } from '@brushwork/shared/platform';
import { DASHBOARD_PATH } from '../dashboard/tabs';
import type { Loading } from '../kit/loaded';
import type { RowsWanted } from '../kit/table/data-table';

export const api = createApi<ReportRoutes>();

export const REPORTS_PATH = `${DASHBOARD_PATH}/reports`;

export interface Catalogue {
  fields: ReportField[];
  evaluations: { id: number; name: string }[];
}

export function useCatalogue(promotion_id: number): Loading<Catalogue> {
  return useQuery({
    queryKey: ['admin', 'report fields', promotion_id],
    async queryFn() {
      const { data, meta } = await api('GET /api/promotions/{promotion_id}/report_fields', {
        params: { promotion_id },
      });
      return { fields: data, evaluations: meta.evaluations };
    },
  });
}

export function useReport(promotion_id: number, id: number): Loading<Report> {
  return useQuery({
    queryKey: ['admin', 'report', promotion_id, id],
    queryFn: async () =>
      (
        await api('GET /api/promotions/{promotion_id}/reports/{id}', {
          params: { promotion_id, id },
        })
      ).data,
    // The editor starts from what it is first given, so that must not be an old copy.
    gcTime: 0,
  });
}

/** Without an id, the report is a draft. */
export interface RunRequest {
  promotion_id: number;
  id?: number;
  body: RunInput;
}

/** The first SQL report after a start has its empty database made, which is slow on a busy server. */
const RUN_TIMEOUT_MS = 180_000;

export function runReport(
  { promotion_id, id, body }: RunRequest,
  query: RowsWanted,
): Promise<ReportResults> {
  return id === undefined
    ? api('POST /api/promotions/{promotion_id}/reports/run', {
        params: { promotion_id },
        query,
        body,
        timeoutMs: RUN_TIMEOUT_MS,
      })
    : api('POST /api/promotions/{promotion_id}/reports/{id}/run', {
        params: { promotion_id, id },
        query,
        body,
        timeoutMs: RUN_TIMEOUT_MS,
      });
}
