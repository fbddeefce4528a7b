import type { RemoteChange, RemoteStatus } from '@brushwork/contracts/api/remotes';
import { SHELL_NAME } from '@brushwork/contracts/builds';
import { and, eq } from 'drizzle-orm';
import { db } from '../platform/database/database';
import { conflict, notFound } from '../platform/errors';
import { push, rooms } from '../platform/realtime';
import { promotions } from '../promotions/tables';
import { getManifest } from './builds';
import { type HasCall, missingCalls } from './compatibility';
import { recordChange } from './history';
import {
  advancePointer,
  assertFits,
  changeRegistry,
  getPointer,
  statusOf,
  updatePointer,
} from './pointers';
import { type Pointer, stagedBuilds } from './tables';

/** Who changes which remote, and on what API. */
export interface Operation {
  name: string;
  actor: string;
  hasCall: HasCall;
}

interface Outcome extends Pick<RemoteChange, 'action'> {
  /** The version that the change puts in front of visitors. */
  version?: string | null;
  detail?: string | null;
  /** The one promotion that it affects. Default: all. */
  promotionId?: number;
}

async function assertCallsExist({ name, hasCall }: Operation, version: string): Promise<void> {
  const missing = missingCalls(await getManifest(name, version), hasCall);
  if (missing.length === 0) return;
  throw conflict(`This site's API lacks ${missing.join(', ')}. Deploy the server first.`);
}

/** Every move of a pointer passes the same checks, is recorded, and is told to open tabs. */
function move(
  operation: Operation,
  change: (pointer: Pointer) => Promise<Outcome>,
): Promise<RemoteStatus> {
  const { name, actor } = operation;
  return changeRegistry(async () => {
    const { promotionId, ...outcome } = await change(await getPointer(name));
    if (outcome.version) await assertCallsExist(operation, outcome.version);
    await assertFits(name);
    await recordChange({ name, actor, ...outcome });
    push(promotionId ? rooms.promotion(promotionId) : rooms.everyone, 'registry.changed', { name });
    return statusOf(name);
  });
}

async function promotionIdOf(subdomain: string): Promise<number> {
  const [promotion] = await db()
    .select({ id: promotions.id })
    .from(promotions)
    .where(eq(promotions.subdomain, subdomain));
  if (!promotion) throw notFound(`A promotion at ${subdomain}`);
  return promotion.id;
}

export function release(
  operation: Operation,
  version: string,
  action: 'released' | 'deployed' = 'released',
): Promise<RemoteStatus> {
  const { name } = operation;
  return move(operation, async (pointer) => {
    await getManifest(name, version);
    await advancePointer(pointer, version);
    await updatePointer(name, { pinned: true });
    // The promotions that tried this version first now follow the live one again.
    await db()
      .delete(stagedBuilds)
      .where(and(eq(stagedBuilds.name, name), eq(stagedBuilds.version, version)));
    return { action, version, detail: pointer.live_version };
  });
}

export function rollBack(operation: Operation): Promise<RemoteStatus> {
  return move(operation, async ({ name, live_version, earlier_versions }) => {
    const [version, ...rest] = earlier_versions;
    if (!version) throw conflict(`${name} has no earlier version to go back to.`);
    await updatePointer(name, { live_version: version, earlier_versions: rest, pinned: true });
    return { action: 'rolled back', version, detail: live_version };
  });
}

export function stage(
  operation: Operation,
  subdomain: string,
  version: string,
): Promise<RemoteStatus> {
  return move(operation, async ({ name }) => {
    await getManifest(name, version);
    const promotionId = await promotionIdOf(subdomain);
    await db()
      .insert(stagedBuilds)
      .values({ promotion_id: promotionId, name, version })
      .onConflictDoUpdate({
        target: [stagedBuilds.promotion_id, stagedBuilds.name],
        set: { version },
      });
    return { action: 'staged', version, detail: subdomain, promotionId };
  });
}

export function unstage(operation: Operation, subdomain: string): Promise<RemoteStatus> {
  return move(operation, async ({ name }) => {
    const promotionId = await promotionIdOf(subdomain);
    const removed = await db()
      .delete(stagedBuilds)
      .where(and(eq(stagedBuilds.name, name), eq(stagedBuilds.promotion_id, promotionId)))
      .returning();
    if (removed.length === 0) throw conflict(`${subdomain} has no staged version of ${name}.`);
    return { action: 'unstaged', detail: subdomain, promotionId };
  });
}

export function setEnabled(operation: Operation, enabled: boolean): Promise<RemoteStatus> {
  return move(operation, async ({ name, live_version }) => {
    if (name === SHELL_NAME) throw conflict("The shell can't be switched off or on.");
    await updatePointer(name, { enabled });
    return enabled ? { action: 'switched on', version: live_version } : { action: 'switched off' };
  });
}

export function unpin(operation: Operation): Promise<RemoteStatus> {
  return move(operation, async (pointer) => {
    const { name, shipped_version: version } = pointer;
    if (!version) throw conflict(`No version of ${name} came with this server.`);
    await advancePointer(pointer, version);
    await updatePointer(name, { pinned: false });
    return { action: 'unpinned', version, detail: pointer.live_version };
  });
}

/** Leaves a remote with no live version. A rollback, release or deploy brings it back. */
export function retire(operation: Operation): Promise<RemoteStatus> {
  return move(operation, async (pointer) => {
    const { name } = pointer;
    if (pointer.enabled) throw conflict(`Only a remote that is switched off can be retired.`);
    await advancePointer(pointer, null);
    await updatePointer(name, { pinned: true, enabled: true });
    await db().delete(stagedBuilds).where(eq(stagedBuilds.name, name));
    return { action: 'retired', detail: pointer.live_version };
  });
}
