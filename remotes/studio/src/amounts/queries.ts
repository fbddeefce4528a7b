import type { DayAmounts, TypedAmounts } from '@brushwork/contracts/api/amounts';
import { queryClient } from '@brushwork/shared/platform';
import { showExtraPoints } from '../logging/queries';
import { api } from './api';

interface AmountsQuery {
  queryKey: readonly string[];
  queryFn: () => Promise<DayAmounts>;
  staleTime: number;
}

export const amountsQuery = (date: string): AmountsQuery => ({
  queryKey: ['studio', 'amounts', date],
  queryFn: async () => (await api('GET /api/entries/{date}/amounts', { params: { date } })).data,
  // A device may have sent something while another day was showing.
  staleTime: 0,
});

export async function saveAmounts(date: string, body: TypedAmounts): Promise<void> {
  const { data } = await api('PUT /api/entries/{date}/amounts', { params: { date }, body });
  queryClient.setQueryData(amountsQuery(date).queryKey, data);
  showExtraPoints();
}
