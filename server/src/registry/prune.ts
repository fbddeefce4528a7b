import { and, desc, eq, inArray } from 'drizzle-orm';
import { db } from '../platform/database/database';
import { removeFiles } from './builds';
import { recordChange } from './history';
import { changeRegistry, getPointer, statusOf, updatePointer } from './pointers';
import type { Operation } from './releases';
import { builds, remoteFailures } from './tables';

/** Deletes unused versions but the `keep` that were live or published last. Returns their names. */
export function prune({ name, actor }: Operation, keep: number): Promise<string[]> {
  return changeRegistry(async () => {
    const { live_version, shipped_version, earlier_versions } = await getPointer(name);
    const { staged } = await statusOf(name);
    const inUse = [live_version, shipped_version, ...staged.map(({ version }) => version)];
    const stored = await db()
      .select({ version: builds.version })
      .from(builds)
      .where(eq(builds.name, name))
      .orderBy(desc(builds.sequence));
    // The version that a rollback would take is the last to go.
    const byWorth = new Set([...earlier_versions.slice(0, 1), ...stored.map((row) => row.version)]);
    const pruned = [...byWorth].filter((version) => !inUse.includes(version)).slice(keep);

    await updatePointer(name, {
      earlier_versions: earlier_versions.filter((version) => !pruned.includes(version)),
    });
    for (const table of [builds, remoteFailures]) {
      await db()
        .delete(table)
        .where(and(eq(table.name, name), inArray(table.version, pruned)));
    }
    for (const version of pruned) await recordChange({ name, actor, action: 'pruned', version });
    for (const version of pruned) await removeFiles(name, version);
    return pruned;
  });
}
