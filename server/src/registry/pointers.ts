import type { RemoteStatus } from '@brushwork/contracts/api/remotes';
import { and, eq } from 'drizzle-orm';
import { clearCaches } from '../platform/cache';
import { db, query, transaction } from '../platform/database/database';
import { conflict, notFound } from '../platform/errors';
import { promotions } from '../promotions/tables';
import { type Member, problemsBeside } from './compatibility';
import { buildPointers, builds, type Pointer, stagedBuilds } from './tables';

const REGISTRY_LOCK = 7_201_002;
const ROLLBACK_DEPTH = 50;

/**
 * Changes take turns, on every node, so each is checked against all that came before it. A change
 * is made first and checked second: a refusal rolls it back before anybody has seen it.
 */
export function changeRegistry<Result>(change: () => Promise<Result>): Promise<Result> {
  return transaction(async () => {
    await query('select pg_advisory_xact_lock($1)', [REGISTRY_LOCK]);
    const result = await change();
    clearCaches();
    return result;
  });
}

export async function getPointer(name: string): Promise<Pointer> {
  const [pointer] = await db().select().from(buildPointers).where(eq(buildPointers.name, name));
  if (!pointer) throw notFound(`A remote named ${name}`);
  return pointer;
}

export async function ensurePointer(name: string): Promise<Pointer> {
  await db().insert(buildPointers).values({ name }).onConflictDoNothing();
  return getPointer(name);
}

export async function updatePointer(name: string, fields: Partial<Pointer>): Promise<void> {
  await db().update(buildPointers).set(fields).where(eq(buildPointers.name, name));
}

/** Makes a version live, and remembers the one that it replaces. */
export async function advancePointer(pointer: Pointer, version: string | null): Promise<void> {
  const earlier = [pointer.live_version, ...pointer.earlier_versions]
    .filter((other): other is string => other !== null && other !== version)
    .slice(0, ROLLBACK_DEPTH);
  await updatePointer(pointer.name, { live_version: version, earlier_versions: earlier });
}

export interface StoredMember extends Member {
  version: string;
}

export interface Lineups {
  everybody: StoredMember[];
  /** For each promotion with a staged version, by its id, all that it gets. */
  staged: Map<number, StoredMember[]>;
}

/** `current`, with each of `replacements` in place of the one of its name. */
export function replacing<Build extends Pick<Member, 'manifest'>>(
  current: readonly Build[],
  replacements: readonly Build[],
): Build[] {
  const all = [...current, ...replacements];
  return [...new Map(all.map((build) => [build.manifest.name, build])).values()];
}

export async function readLineups(): Promise<Lineups> {
  const member = {
    manifest: builds.manifest,
    version: builds.version,
    enabled: buildPointers.enabled,
  };
  const everybody = await db()
    .select(member)
    .from(buildPointers)
    .innerJoin(
      builds,
      and(eq(builds.name, buildPointers.name), eq(builds.version, buildPointers.live_version)),
    )
    .orderBy(builds.name);
  const stagedRows = await db()
    .select({ ...member, promotionId: stagedBuilds.promotion_id })
    .from(stagedBuilds)
    .innerJoin(buildPointers, eq(buildPointers.name, stagedBuilds.name))
    .innerJoin(
      builds,
      and(eq(builds.name, stagedBuilds.name), eq(builds.version, stagedBuilds.version)),
    );
  const staged: Lineups['staged'] = new Map();
  for (const { promotionId, ...build } of stagedRows) {
    staged.set(promotionId, replacing(staged.get(promotionId) ?? everybody, [build]));
  }
  return { everybody, staged };
}

/** Refuses unless every visitor's version of this build fits beside the others that they get. */
export async function assertFits(name: string): Promise<void> {
  const { everybody, staged } = await readLineups();
  const problems = [everybody, ...staged.values()].flatMap((lineup) => {
    const candidate = lineup.find(({ manifest }) => manifest.name === name);
    const others = lineup.filter((member) => member !== candidate);
    return candidate ? problemsBeside(candidate, others) : [];
  });
  if (problems.length > 0) throw conflict([...new Set(problems)].join(' '));
}

export async function listStatuses(): Promise<RemoteStatus[]> {
  const pointers = await db().select().from(buildPointers).orderBy(buildPointers.name);
  const staged = await db()
    .select({
      name: stagedBuilds.name,
      version: stagedBuilds.version,
      promotion: promotions.subdomain,
    })
    .from(stagedBuilds)
    .innerJoin(promotions, eq(promotions.id, stagedBuilds.promotion_id))
    .orderBy(promotions.subdomain);
  return pointers.map(({ earlier_versions, ...pointer }) => ({
    ...pointer,
    previous_version: earlier_versions[0] ?? null,
    staged: staged.filter(({ name }) => name === pointer.name),
  }));
}

export async function statusOf(name: string): Promise<RemoteStatus> {
  const status = (await listStatuses()).find((remote) => remote.name === name);
  if (!status) throw notFound(`A remote named ${name}`);
  return status;
}
