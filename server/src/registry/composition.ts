import type { Composition } from '@brushwork/contracts/api/remotes';
import { eq } from 'drizzle-orm';
import { db } from '../platform/database/database';
import { forbidden, invalid } from '../platform/errors';
import { push, rooms } from '../platform/realtime';
import type { PromotionRecord } from '../promotions/queries';
import { getManifest } from './builds';
import { changeRegistry } from './pointers';
import { composedBuilds } from './tables';
import { versionOf } from './verify-build';

type ComposedBuild = typeof composedBuilds.$inferSelect;

async function resolveChoice(
  name: string,
  choice: Composition[string],
): Promise<Pick<ComposedBuild, 'version' | 'elsewhere'>> {
  if ('version' in choice) {
    await getManifest(name, choice.version);
    return { version: choice.version, elsewhere: null };
  }
  if (choice.manifest.name !== name) {
    throw invalid(`The manifest given for ${name} is that of ${choice.manifest.name}.`);
  }
  return { version: versionOf(choice.manifest), elsewhere: choice };
}

/**
 * Sets the builds of a test's own promotion. They need not fit together, since tests of what the
 * shell does with a misfit are made this way.
 */
export function compose(
  promotion: PromotionRecord,
  choices: Composition,
): Promise<ComposedBuild[]> {
  if (!promotion.is_fixture) {
    throw forbidden('Only a fixture promotion can choose its builds.');
  }
  return changeRegistry(async () => {
    const earlier = await db()
      .delete(composedBuilds)
      .where(eq(composedBuilds.promotion_id, promotion.id))
      .returning();
    const chosen: ComposedBuild[] = [];
    for (const [name, choice] of Object.entries(choices)) {
      chosen.push({ promotion_id: promotion.id, name, ...(await resolveChoice(name, choice)) });
    }
    if (chosen.length > 0) await db().insert(composedBuilds).values(chosen);
    for (const name of new Set([...earlier, ...chosen].map((build) => build.name))) {
      push(rooms.promotion(promotion.id), 'registry.changed', { name });
    }
    return chosen;
  });
}
