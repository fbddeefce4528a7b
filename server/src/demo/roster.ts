import { eq } from 'drizzle-orm';
import { eligibilities } from '../eligibility/tables';
import { locationTree } from '../locations/tree';
import { db } from '../platform/database/database';
import { users } from '../users/tables';
import { demoPromotion } from './promotions';

const NOT_YET_REGISTERED = `
  Adaeze Kalu, Bruno Teixeira, Clara Voss, Devon Marchetti, Esther Lindo, Finn Rafferty, Gita Raman,
  Henrik Solberg, Inés Valdivia, Jamal Whitaker, Kirsten Aldous, Leon Baptiste, Mei Nakamura, Nolan Pryce`;

const FIRST_IDENTIFIER = 101;

/** Everyone who has joined, and some who have not. The identifiers run from 00101. */
export async function addRoster(): Promise<void> {
  const { id: promotion_id } = await demoPromotion('demo');
  const offices = (await locationTree(promotion_id)).roots.flatMap(({ locations }) => locations);
  const { first_name, last_name, email, location_id } = users;
  const registered = await db()
    .select({ first_name, last_name, email, location_id, user_id: users.id })
    .from(users)
    .where(eq(users.promotion_id, promotion_id))
    .orderBy(users.id);
  const others = NOT_YET_REGISTERED.split(',').map((name, index) => {
    const [first = '', last = ''] = name.trim().split(' ');
    return {
      first_name: first,
      last_name: last,
      email: `${last.toLowerCase()}@example.com`,
      location_id: offices[index % offices.length]?.id,
    };
  });

  const people = [...registered, ...others].sort((a, b) => a.last_name.localeCompare(b.last_name));
  const records = people.map((person, index) => ({
    ...person,
    promotion_id,
    identifier: String(FIRST_IDENTIFIER + index).padStart(5, '0'),
  }));
  await db().insert(eligibilities).values(records).onConflictDoNothing();
}
