import type { BuildManifest } from '@brushwork/contracts/manifest';
import { isUnderPrefix } from '@brushwork/contracts/route-matching';

/** The server answers these itself, so no screen could open there. */
const SERVER_PREFIXES = ['/api', '/remotes', '/healthz', '/readyz'];

/** One of the builds that a visitor gets together. */
export interface Member {
  manifest: BuildManifest;
  /** A remote that is switched off needs nothing of the shell, but keeps what it owns. */
  enabled: boolean;
}

/** What only one build of a host may have. */
function claimsOf(manifest: BuildManifest): string[] {
  const slots = manifest.kind === 'remote' ? Object.keys(manifest.slots) : [];
  return [
    ...manifest.routes.map(({ prefix }) => `The prefix ${prefix}`),
    ...slots.map((slot) => `The slot ${slot}`),
  ];
}

function shareAHost(a: BuildManifest, b: BuildManifest): boolean {
  return a.kind === 'shell' || b.kind === 'shell' || a.hosts.some((host) => b.hosts.includes(host));
}

function takenClaims(candidate: BuildManifest, other: BuildManifest): string[] {
  if (!shareAHost(candidate, other)) return [];
  const taken = claimsOf(other);
  const owner = other.kind === 'shell' ? 'the shell' : other.name;
  return claimsOf(candidate)
    .filter((claim) => taken.includes(claim))
    .map((claim) => `${claim} belongs to ${owner}.`);
}

function unmetContract({ manifest: shell }: Member, { manifest, enabled }: Member): string[] {
  if (shell.kind !== 'shell' || !enabled || manifest.host_contract <= shell.host_contract)
    return [];
  return [
    `${manifest.name} needs host contract ${manifest.host_contract}, and the shell offers ${shell.host_contract}.`,
  ];
}

/** Why a build cannot run beside the others. Empty if it can. */
export function problemsBeside(candidate: Member, others: readonly Member[]): string[] {
  return [
    ...candidate.manifest.routes
      .filter(({ prefix }) => SERVER_PREFIXES.some((own) => isUnderPrefix(prefix, own)))
      .map(({ prefix }) => `The prefix ${prefix} belongs to the server.`),
    ...others.flatMap((other) => [
      ...takenClaims(candidate.manifest, other.manifest),
      ...unmetContract(candidate, other),
      ...unmetContract(other, candidate),
    ]),
  ];
}

/** Whether the running API has a call, such as `GET /api/works/{id}`. */
export type HasCall = (call: string) => boolean;

export function missingCalls(manifest: BuildManifest, hasCall: HasCall): string[] {
  const bootCalls =
    manifest.kind === 'remote' ? manifest.routes.flatMap((route) => route.data ?? []) : [];
  // One build serves demo and real sites, and makes the demo's calls only on the first.
  return [...new Set([...manifest.operations, ...bootCalls])].filter(
    (call) => !call.includes(' /api/demo/') && !hasCall(call),
  );
}
