import { inArray } from 'drizzle-orm';
import { db } from '../platform/database/database';
import { StartupError } from '../platform/errors';
import { claims } from '../platform/tables';

/** The first step of the demo's seed leaves this claim. */
const DEMO = 'demo:promotions';
const PRODUCTION = 'site:production';

async function marks(): Promise<string[]> {
  const found = await db()
    .select()
    .from(claims)
    .where(inArray(claims.name, [DEMO, PRODUCTION]));
  return found.map(({ name }) => name);
}

export async function holdsDemo(): Promise<boolean> {
  return (await marks()).includes(DEMO);
}

/** From then on the demo refuses this database. */
export async function markAsProduction(): Promise<void> {
  if (await holdsDemo()) return;
  await db().insert(claims).values({ name: PRODUCTION }).onConflictDoNothing();
}

export async function refuseDemoData(): Promise<void> {
  if (!(await holdsDemo())) return;
  throw new StartupError(
    "This database holds the demo's accounts, whose password is public. Set DATABASE_URL or DATA_DIR to a new one, or add --allow-demo-accounts.",
  );
}

/** The demo would add a Master with a public password, and open calls that need no sign-in. */
export async function refuseProductionData(): Promise<void> {
  if (!(await marks()).includes(PRODUCTION)) return;
  throw new StartupError(
    'This database belongs to a real site, so the demo leaves it alone. Run `brushwork serve`, or set DATABASE_URL or DATA_DIR to a new one.',
  );
}
