import type { SlotName } from './slots';
import type { TagRule } from './tags';

/**
 * The version of what the shell offers to remotes: the platform's exports, the bus events and the
 * slots. It rises by one with a new platform export; the shell passes on events and slots without
 * knowing them. Nothing is ever taken away, so a shell runs every remote that was built for its own
 * version or a lower one.
 */
export const HOST_CONTRACT = 1;

export type HostKind = 'promotion' | 'dashboard';

/** A file whose address is in the answer to one of a route's `data` calls. */
export interface NamedFile {
  call: string;
  /** The way to the address in the answer, such as `data.items.0.image.url`. */
  field: string;
  /** How the screen asks for it: as a picture, or with `fetch`. */
  as: 'image' | 'fetch';
}

export interface RouteDeclaration {
  /** The route owns this path and all below it, unless a longer prefix matches. */
  prefix: string;
  /** Source file, relative to the remote, whose `routes` export holds the screens. */
  module: string;
  /** Who may open it. A visitor who is signed out and refused is asked to sign in. */
  allow: TagRule;
  /** Where others are sent. Default: their landing page. */
  otherwise?: string;
  /** GET calls without parameters whose answers the server puts in the page's HTML. */
  data?: readonly string[];
  /** Files that the screen shows at once, which the page's HTML then fetches beside the code. */
  preload?: readonly NamedFile[];
}

export interface MenuEntry {
  /** May name one of the promotion's labels, as in `{wall_label}`. */
  label: string;
  path: string;
  /** Other prefixes under which it is marked as the open entry. */
  also?: readonly string[];
  /** `main` is the header and the phone's bottom bar; `more` is the menu behind them. */
  place: 'main' | 'more' | 'footer' | 'settings';
  /** Lower comes first. */
  order: number;
  when: TagRule;
  /** SVG path data, stroked on a 24 by 24 grid. */
  icon?: string;
  /** The session counter to show beside it. */
  counter?: string;
  /** Also shows an entry of `more` as an icon in the header, with its counter. */
  shortcut?: boolean;
}

/** Where `/` leads. Of those that hold, the one with the highest priority wins. */
export interface Landing {
  path: string;
  when: TagRule;
  priority: number;
}

/** Sends everybody for whom `when` holds to `path`, from all addresses but the excepted prefixes. */
export interface Gate {
  when: TagRule;
  path: string;
  except: readonly string[];
}

/** What a remote's `remote.config.ts` says about it. */
export interface RemoteDeclaration {
  name: string;
  /** The hosts that list the remote and serve its files. Default: both kinds. */
  hosts?: readonly HostKind[];
  /** Participants' browsers keep its scripts and styles, so that it opens offline. Default: false. */
  offline?: boolean;
  routes: readonly RouteDeclaration[];
  menu?: readonly MenuEntry[];
  /** For each slot that it fills, the source file whose `Fill` export is the component. */
  slots?: Partial<Record<SlotName, string>>;
  landings?: readonly Landing[];
  gates?: readonly Gate[];
}

/** A file of a build, relative to the build's folder, with its subresource integrity hash. */
export interface BuildFile {
  path: string;
  integrity: string;
}

/** A module that a remote exposes, and the scripts and styles that it needs at once. */
export interface ExposedModule {
  /** The federation name, without the remote's: `home` is loaded as `studio/home`. */
  expose: string;
  files: BuildFile[];
}

export type RegistryRoute = Omit<RouteDeclaration, 'module'> & ExposedModule;

/** A live remote, as `/registry.json` and the boot data describe it. */
export interface RegistryRemote {
  name: string;
  version: string;
  /** The address of its folder, ending in a slash. */
  base: string;
  /** The address of its entry script. */
  entry: string;
  integrity: string;
  host_contract: number;
  routes: RegistryRoute[];
  menu: MenuEntry[];
  slots: Partial<Record<SlotName, ExposedModule>>;
  landings: Landing[];
  gates: Gate[];
}

export interface Registry {
  shell: { version: string };
  remotes: RegistryRemote[];
}
