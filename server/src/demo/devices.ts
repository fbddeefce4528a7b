import { eq } from 'drizzle-orm';
import { pointThresholds } from '../behaviors/tables';
import { clearCaches } from '../platform/cache';
import { db } from '../platform/database/database';
import { DEMO_SUBDOMAIN } from '../promotions/hosts';
import { promotions } from '../promotions/tables';
import { demoPromotion } from './promotions';

/** Switches devices on, with something to earn. Nobody has sent an amount yet. */
export async function offerDevices(): Promise<void> {
  const { id: promotion_id, flags } = await demoPromotion(DEMO_SUBDOMAIN);
  await db()
    .update(promotions)
    .set({ flags: { ...flags, is_devices_enabled: true, is_manual_override_enabled: true } })
    .where(eq(promotions.id, promotion_id));
  await db()
    .insert(pointThresholds)
    .values([
      { promotion_id, pointable_type: 'Step', min: 6000, value: 5 },
      { promotion_id, pointable_type: 'Step', min: 10_000, value: 10 },
      { promotion_id, pointable_type: 'Minute', min: 30, value: 5 },
    ]);
  clearCaches();
}
