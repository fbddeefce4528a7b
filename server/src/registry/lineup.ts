import {
  type BuildManifest,
  MANIFEST_FILE,
  type RemoteManifest,
  type ShellManifest,
} from '@brushwork/contracts/manifest';
import type { Registry, RegistryRemote } from '@brushwork/contracts/remote';
import { eq } from 'drizzle-orm';
import type { Visitor } from '../http/visitor';
import { cached } from '../platform/cache';
import { config } from '../platform/config';
import { db } from '../platform/database/database';
import { Refusal } from '../platform/errors';
import { findManifest } from './builds';
import { readLineups, replacing } from './pointers';
import { composedBuilds } from './tables';

export interface LiveBuild<Manifest extends BuildManifest = BuildManifest> {
  manifest: Manifest;
  version: string;
  /** The address of its folder, ending in a slash. */
  base: string;
}

/** The builds that one host's visitors get. */
export interface Lineup {
  shell: LiveBuild<ShellManifest> | undefined;
  remotes: LiveBuild<RemoteManifest>[];
}

/** A build that only the dashboard shows stays off the CDN and out of shared caches. */
export function isPublic(manifest: BuildManifest): boolean {
  return manifest.kind === 'shell' || manifest.hosts.includes('promotion');
}

export function isServedOn(manifest: BuildManifest, host: Visitor['host']): boolean {
  return manifest.kind === 'shell' || manifest.hosts.some((kind) => kind === host);
}

function stored({ manifest, version }: Omit<LiveBuild, 'base'>): LiveBuild {
  const origin = (isPublic(manifest) && config().assetOrigin) || '';
  return { manifest, version, base: `${origin}/remotes/${manifest.name}/${version}/` };
}

const lineups = cached('lineups', readLineups);

const composedFor = cached('composed builds', async (promotionId: number): Promise<LiveBuild[]> => {
  const choices = await db()
    .select()
    .from(composedBuilds)
    .where(eq(composedBuilds.promotion_id, promotionId));
  const chosen: LiveBuild[] = [];
  for (const { name, version, elsewhere } of choices) {
    if (elsewhere) chosen.push({ manifest: elsewhere.manifest, version, base: elsewhere.address });
    const manifest = elsewhere ? undefined : await findManifest(name, version);
    if (manifest) chosen.push(stored({ manifest, version }));
  }
  return chosen;
});

/** Asked for every page, since a dev server's manifest changes as its sources do. */
async function fromDevServer(base: string): Promise<LiveBuild> {
  const response = await fetch(base + MANIFEST_FILE).catch(() => undefined);
  if (!response?.ok) throw new Refusal(503, `The dev server at ${base} has no working build.`);
  return { manifest: (await response.json()) as BuildManifest, version: 'dev', base };
}

export async function lineupFor({ host, promotion }: Visitor): Promise<Lineup> {
  const { everybody, staged } = await lineups('all');
  const members = (promotion && staged.get(promotion.id)) ?? everybody;
  const overrides = [
    ...(await Promise.all(config().devBuilds.map(fromDevServer))),
    ...(promotion && config().demo ? await composedFor(promotion.id) : []),
  ];
  const builds = replacing(members.filter(({ enabled }) => enabled).map(stored), overrides).filter(
    ({ manifest }) => isServedOn(manifest, host),
  );
  return {
    shell: builds.find(
      (build): build is LiveBuild<ShellManifest> => build.manifest.kind === 'shell',
    ),
    remotes: builds.filter(
      (build): build is LiveBuild<RemoteManifest> => build.manifest.kind === 'remote',
    ),
  };
}

function describeRemote({ manifest, version, base }: LiveBuild<RemoteManifest>): RegistryRemote {
  const { name, entry, files, host_contract, routes, menu, slots, landings, gates } = manifest;
  return {
    name,
    version,
    base,
    entry: base + entry,
    integrity: files.find(({ path }) => path === entry)?.integrity ?? '',
    host_contract,
    routes,
    menu,
    slots,
    landings,
    gates,
  };
}

export function describeLineup({ shell, remotes }: Lineup): Registry {
  return { shell: { version: shell?.version ?? '' }, remotes: remotes.map(describeRemote) };
}
