import { useQuery } from '@brushwork/shared/platform';
import { ErrorState } from '@brushwork/shared/ui';
import { type ReactNode, useState } from 'react';
import { onDemand } from '../loading/on-demand';
import { api } from './api';

const AmountsCard = onDemand(async () => (await import('./amounts-card')).AmountsCard);

/** A day's steps and minutes. A promotion that pays for neither never fetches the card's code. */
export function DayAmounts({ date }: { date: string }): ReactNode {
  const [isUnavailable, setUnavailable] = useState(false);
  const query = useQuery({
    queryKey: ['studio', 'amount-thresholds'],
    queryFn: async () => (await api('GET /api/amount_thresholds')).data,
  });
  if (!query.data?.length) return null;
  if (isUnavailable) {
    return (
      <ErrorState
        title="Steps and minutes couldn't be loaded"
        message="Check your connection."
        onRetry={() => setUnavailable(false)}
      />
    );
  }
  return (
    <AmountsCard date={date} targets={query.data} onUnavailable={() => setUnavailable(true)} />
  );
}
