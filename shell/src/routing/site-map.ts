import type {
  Gate,
  Landing,
  MenuEntry,
  Registry,
  RegistryRemote,
  RegistryRoute,
} from '@brushwork/contracts/remote';
import type { TagRule } from '@brushwork/contracts/tags';

interface AreaRules {
  prefix: string;
  allow: TagRule;
  otherwise?: string;
  /** Opens past every gate, and also when the promotion is closed or unknown. Default: false. */
  ungated?: boolean;
}

export interface ShellScreen extends AreaRules {
  /** Its folder in `src/screens`. */
  folder: string;
}

export interface ShellDeclaration {
  screens: readonly ShellScreen[];
  menu: readonly MenuEntry[];
  landings?: readonly Landing[];
  gates?: readonly Gate[];
}

/** The addresses under one prefix, which belong to the shell or to one remote. */
export type Area = ShellScreen | (AreaRules & RegistryRoute & { remote: RegistryRemote });

/** What the shell and every remote have declared, as one. */
export interface SiteMap {
  areas: Area[];
  menu: MenuEntry[];
  landings: Landing[];
  gates: Gate[];
  /** Prefixes that only the other kind of host serves. */
  elsewhere: readonly string[];
}

export function composeSiteMap(
  shell: ShellDeclaration,
  { remotes }: Registry,
  elsewhere: readonly string[] = [],
): SiteMap {
  const remoteAreas = remotes.flatMap((remote) =>
    remote.routes.map((route) => ({ ...route, remote })),
  );
  return {
    areas: [...shell.screens, ...remoteAreas],
    menu: [...shell.menu, ...remotes.flatMap((remote) => remote.menu)],
    landings: [...(shell.landings ?? []), ...remotes.flatMap((remote) => remote.landings)],
    elsewhere,
    gates: [...(shell.gates ?? []), ...remotes.flatMap((remote) => remote.gates)],
  };
}
