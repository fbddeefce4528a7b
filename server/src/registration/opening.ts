import type { RegistrationState } from '@brushwork/contracts/api/registration';
import { eq } from 'drizzle-orm';
import { spellDay } from '../calendar/days';
import type { Visitor } from '../http/visitor';
import { db } from '../platform/database/database';
import { conflict } from '../platform/errors';
import { promotionToday } from '../promotions/clock';
import { hasLaunchedFor } from '../promotions/launch';
import type { PromotionRecord } from '../promotions/queries';
import { users } from '../users/tables';

export type Applicant = Visitor & { promotion: PromotionRecord };

export interface Obstacle {
  reason: NonNullable<RegistrationState['reason']>;
  message: string;
}

async function isFull({ id, max_participants }: PromotionRecord): Promise<boolean> {
  if (max_participants === null) return false;
  return (await db().$count(users, eq(users.promotion_id, id))) >= max_participants;
}

/** Why a visitor cannot register now, if they cannot. */
export async function obstacleFor(visitor: Applicant): Promise<Obstacle | undefined> {
  const { promotion } = visitor;
  const today = promotionToday(promotion);
  if (!hasLaunchedFor(visitor)) {
    const message = `This program launches on ${spellDay(promotion.launch_on)}.`;
    return { reason: 'not_launched', message };
  }
  if (promotion.is_registration_closed || today > promotion.registration_ends_on) {
    return { reason: 'closed', message: 'Registration is closed.' };
  }
  if (today < promotion.registration_starts_on) {
    const message = `Registration opens on ${spellDay(promotion.registration_starts_on)}.`;
    return { reason: 'not_open', message };
  }
  if (await isFull(promotion)) return { reason: 'full', message: 'This program is full.' };
  return undefined;
}

export async function requireOpen(visitor: Applicant): Promise<void> {
  const obstacle = await obstacleFor(visitor);
  if (obstacle) throw conflict(obstacle.message);
}
