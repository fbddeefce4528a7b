import { and, eq, isNotNull } from 'drizzle-orm';
import { addDays, earlier } from '../calendar/days';
import { instantIn } from '../calendar/zones';
import { atInstant } from '../platform/clock';
import { db } from '../platform/database/database';
import { locations } from '../promotions/tables';
import { createDemoAccount, OLD_HAND } from './accounts';
import type { Character } from './cast';
import { createDice } from './dice';
import { playProgram } from './history';
import { demoPromotion, seededOn } from './promotions';

/** Registers a character some days before the start, and plays their program so far. */
export async function addParticipant(character: Character, seed: number): Promise<void> {
  const dice = createDice(seed);
  const promotion = await demoPromotion(character.promotion);
  const today = seededOn(promotion);
  const offices = await db()
    .select()
    .from(locations)
    .where(and(eq(locations.promotion_id, promotion.id), isNotNull(locations.parent_location_id)))
    .orderBy(locations.id);

  const isOnboarded = character.keenness > 0;
  const joinedOn = addDays(
    isOnboarded ? promotion.starts_on : today,
    -1 - (isOnboarded ? seed % 12 : 0),
  );
  const user = await atInstant(instantIn(promotion.time_zone, joinedOn, '10:30'), () =>
    createDemoAccount(character.account, {
      promotion_id: promotion.id,
      role: character.role,
      first_name: character.firstName,
      last_name: character.lastName,
      location_id: dice.pick(offices).id,
      flags: isOnboarded ? OLD_HAND : {},
    }),
  );

  const lastDay = earlier(character.loggedToday ? today : addDays(today, -1), promotion.ends_on);
  await playProgram({ user, promotion }, character, lastDay, dice);
}
