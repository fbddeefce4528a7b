import { eq } from 'drizzle-orm';
import { clearCaches } from '../src/platform/cache';
import { db } from '../src/platform/database/database';
import { drainJobs } from '../src/platform/jobs';
import { locations } from '../src/promotions/tables';
import { users } from '../src/users/tables';
import { createProgram } from './program';

/** Ann and the local coordinator are in Boston, Bob in Raleigh (both East), and Cat in the West. */
export async function createOffices(fixture = {}, cast = {}) {
  const roles = {
    boss: 'Coordinator',
    region: 'Regional Coordinator',
    local: 'Location Coordinator',
  };
  const program = await createProgram({
    flags: { is_location_displayed: true },
    users: ['boss', 'region', 'local', 'ann', 'bob', 'cat'].map((name) => ({
      name,
      role: roles[name],
      ...cast[name],
    })),
    ...fixture,
  });
  const promotion_id = program.promotion.id;
  const add = async (name, parent_location_id = null) => {
    const values = { promotion_id, name, parent_location_id, sequence: 1 };
    return (await db().insert(locations).values(values).returning())[0].id;
  };
  const [east, west] = [await add('East'), await add('West')];
  const [boston, raleigh] = [await add('Boston', east), await add('Raleigh', east)];
  const homes = { region: raleigh, local: boston, ann: boston, bob: raleigh, cat: west };
  for (const [name, location_id] of Object.entries(homes)) {
    await db().update(users).set({ location_id }).where(eq(users.id, program.people[name].id));
  }
  clearCaches();
  const at = `/api/promotions/${promotion_id}`;
  return { ...program, ...program.people, at, east, west, boston };
}

export const namesIn = ({ data }) => data.map(({ email }) => email.split('@')[0]).sort();

/** A mailing's batches queue each other. */
export async function finishMailings() {
  await drainJobs();
  await drainJobs();
}
