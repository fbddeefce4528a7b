import type { Domain } from './domain';
import { every } from './platform/every';
import { maintainJobs } from './platform/jobs';
import { log } from './platform/log';
import { deleteExpiredCounts } from './platform/rate-limit';
import { onPromotionClock } from './promotions/clock';
import { openPromotions, type PromotionRecord } from './promotions/queries';

const SWEEP_MS = 60_000;

// One failing task must not hold up the rest; it is asked again in a minute.
async function attempt(task: (() => Promise<void> | undefined) | undefined): Promise<void> {
  try {
    await task?.();
  } catch (error) {
    log.error({ err: error }, 'Scheduled work failed');
  }
}

export async function sweepPromotion(
  domains: readonly Domain[],
  promotion: PromotionRecord,
): Promise<void> {
  for (const domain of domains) {
    await attempt(() => onPromotionClock(promotion, () => domain.sweepPromotion?.(promotion)));
  }
}

async function sweep(domains: readonly Domain[]): Promise<void> {
  await attempt(maintainJobs);
  await attempt(deleteExpiredCounts);
  for (const domain of domains) await attempt(domain.sweep);
  await attempt(async () => {
    for (const promotion of await openPromotions()) await sweepPromotion(domains, promotion);
  });
}

/** Starts the once-a-minute schedule, and returns the function that ends it. */
export function startSweeping(domains: readonly Domain[]): () => Promise<void> {
  return every(SWEEP_MS, () => sweep(domains));
}
