import { editableSettings, type PromotionSettings } from '@brushwork/contracts/api/promotion-setup';
import { eq } from 'drizzle-orm';
import { weekCount } from '../calendar/program';
import { competitions } from '../competitions/tables';
import { withRevision } from '../editing/revisions';
import { eligibilities } from '../eligibility/tables';
import { db } from '../platform/database/database';
import { promotionOrigin } from '../promotions/hosts';
import { storedPromotion } from '../promotions/queries';
import { locations } from '../promotions/tables';
import { users } from '../users/tables';
import { coordinatorAddresses } from './coordinators';
import { phaseOf } from './list';

export async function settingsOf(id: number): Promise<PromotionSettings> {
  const promotion = await storedPromotion(id);
  const weeks = weekCount(promotion);
  const editable = editableSettings.parse({
    ...promotion,
    weeks,
    program_length: weeks * 7,
    coordinators: await coordinatorAddresses(promotion),
  });
  return {
    ...withRevision(editable),
    is_default: promotion.is_default,
    url: promotionOrigin(promotion),
    phase: phaseOf(promotion),
    participants_count: await db().$count(users, eq(users.promotion_id, id)),
    locations_count: await db().$count(locations, eq(locations.promotion_id, id)),
    competitions_count: await db().$count(competitions, eq(competitions.promotion_id, id)),
    eligibilities_count: await db().$count(eligibilities, eq(eligibilities.promotion_id, id)),
  };
}
