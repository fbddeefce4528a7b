import { toast, useSession } from '@brushwork/shared/platform';
import type { ReactNode } from 'react';
import { onDemand } from '../loading/on-demand';

const WaitingGift = onDemand(async () => (await import('./waiting-gift')).WaitingGift);

/** Fetches nothing, not even its code, until the session says that a gift is waiting. */
export function GiftPrompt(): ReactNode {
  if (!useSession().counters.waiting_gifts) return null;
  return <WaitingGift onUnavailable={() => toast.info('A gift is waiting. Reload to open it.')} />;
}
