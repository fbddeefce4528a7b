import { customContent } from '../../content/tables';
import { db } from '../../platform/database/database';
import { defaultPromotion } from '../../promotions/queries';

/** The same as the survey step's, so that it follows that one. */
const SEQUENCE = 3;

export async function installDeviceStep(): Promise<void> {
  await db()
    .insert(customContent)
    .values({
      promotion_id: (await defaultPromotion()).id,
      category: 'prestart',
      key: 'connect_device',
      sequence: SEQUENCE,
      title: 'Let your phone do the counting',
      content:
        '<p>Your phone can send your steps and active minutes each day. It is optional, and you can set it up later in Settings.</p>',
    });
}
