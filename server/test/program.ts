import { randomBytes } from 'node:crypto';
import type { FixtureInput } from '@brushwork/contracts/api/demo';
import type { STAFF_ROLES } from '@brushwork/contracts/roles';
import { createDemoAccount } from '../src/demo/accounts';
import { db } from '../src/platform/database/database';
import { promotionById } from '../src/promotions/queries';
import { superCoordinatorPromotions } from '../src/users/tables';
import { Client, DASHBOARD } from './client';

/** A promotion of the test's own, with each of its users signed in. */
export async function createProgram(fixture: FixtureInput = {}) {
  const answer = await new Client(DASHBOARD).post('/api/demo/fixtures', fixture);
  if (answer.status !== 201) throw new Error(`The fixture was refused: ${answer.error}`);
  const { promotion, origin, users } = answer.data;
  const host = new URL(origin).hostname;

  const people: Record<string, Client> = {};
  for (const { name, email } of users) people[name] = await new Client(host).signIn(email);

  return {
    promotion,
    host,
    people,
    visitor: new Client(host),
    today: promotion.current_date as string,
    setClock: (now: string) => new Client(host).put('/api/demo/clock', { now }),
  };
}
export type Program = Awaited<ReturnType<typeof createProgram>>;

/** Makes a staff account that works with a program, and returns its address. */
export async function createStaff(role: (typeof STAFF_ROLES)[number], program: Program) {
  const { id, organization } = await promotionById(program.promotion.id);
  const user = await createDemoAccount(`staff${randomBytes(4).toString('hex')}`, {
    role,
    first_name: role,
    last_name: 'Tester',
    reseller_id: role === 'Reseller' ? organization.reseller_id : null,
  });
  if (role === 'Super Coordinator') {
    await db().insert(superCoordinatorPromotions).values({ user_id: user.id, promotion_id: id });
  }
  return user.email;
}
