import type { Session } from '@brushwork/contracts/api/sessions';
import type { ShellManifest } from '@brushwork/contracts/manifest';
import type { RegistryRemote, RegistryRoute } from '@brushwork/contracts/remote';
import { isUnderPrefix, longestPrefixMatch } from '@brushwork/contracts/route-matching';
import { satisfies } from '@brushwork/contracts/tags';

const WELCOME_PATH = '/welcome';
const MAX_REDIRECTS = 10;

export type Screen = ShellManifest['routes'][number] | (RegistryRoute & { remote: RegistryRemote });

/**
 * The screen at which the shell's guards will leave a visitor, so that the page can preload it.
 * Undefined if they will get a notice, which needs no files. A wrong guess costs only time.
 */
export function firstScreen(
  address: string,
  { host, tags }: Pick<Session, 'host' | 'tags'>,
  shell: Pick<ShellManifest, 'routes'>,
  remotes: readonly RegistryRemote[],
): Screen | undefined {
  if (host === 'unknown' || tags.includes('Disabled')) return undefined;
  const screens: Screen[] = [
    ...shell.routes,
    ...remotes.flatMap((remote) => remote.routes.map((route) => ({ ...route, remote }))),
  ];
  const gate = remotes.flatMap(({ gates }) => gates).find(({ when }) => satisfies(tags, when));
  const [landing] = remotes
    .flatMap(({ landings }) => landings)
    .filter(({ when }) => satisfies(tags, when))
    .toSorted((a, b) => b.priority - a.priority);
  const signIn = tags.includes('SignedIn') ? undefined : WELCOME_PATH;

  /** The screen at a path, or the address to which it sends the visitor. */
  function step(path: string): Screen | string | undefined {
    const screen = longestPrefixMatch(path, screens);
    // The shell keeps its own screens' rules to itself.
    if (screen && !('remote' in screen)) return screen;
    const isOpen = (prefix: string): boolean => isUnderPrefix(path, prefix);
    if (gate && ![gate.path, ...gate.except].some(isOpen)) return gate.path;
    if (path === '/') return landing?.path ?? signIn;
    if (!screen || satisfies(tags, screen.allow)) return screen;
    return signIn ?? screen.otherwise ?? '/';
  }

  let next: Screen | string | undefined = address;
  for (let redirects = 0; redirects <= MAX_REDIRECTS && typeof next === 'string'; redirects += 1) {
    next = step(next.replace(/[?#].*/, ''));
  }
  return typeof next === 'string' ? undefined : next;
}
