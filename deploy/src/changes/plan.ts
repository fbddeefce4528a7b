import { SHELL_NAME } from '@brushwork/contracts/builds';
import type { Part } from '../../../scripts/build/parts.js';

/** What to test and deploy, in the order of deploying: server, shell, remotes. */
export interface Plan {
  server: boolean;
  shell: boolean;
  remotes: string[];
}

/** These decide how everything is built or shipped, and are no one part's input. */
const AFFECTS_ALL = ['.github', 'package.json', 'scripts', 'tsconfig.base.json'];

/** The rest of the server's folder and image. */
const AFFECTS_SERVER = ['server', 'deploy/Dockerfile', '.dockerignore'];

/** `changed` is undefined when there is no earlier commit to compare with, which means everything. */
export function planFor(
  changed: string[] | undefined,
  parts: Pick<Part, 'name' | 'inputs' | 'output'>[],
): Plan {
  const touches = (inputs: string[]): boolean =>
    changed?.some((path) => inputs.some((input) => `${path}/`.startsWith(`${input}/`))) ?? true;

  const stale = parts.filter(({ inputs }) => touches([...inputs, ...AFFECTS_ALL]));
  const builds = stale.filter(({ output }) => output.startsWith('builds/')).map(({ name }) => name);
  return {
    server: builds.length < stale.length || touches(AFFECTS_SERVER),
    shell: builds.includes(SHELL_NAME),
    remotes: builds.filter((name) => name !== SHELL_NAME),
  };
}

/** The plan as a GitHub step's outputs. A secret's name can't hold a dash. */
export function asOutputs({ server, shell, remotes }: Plan): string {
  const folders = [...(shell ? [SHELL_NAME] : []), ...remotes.map((name) => `remotes/${name}`)];
  const targets = remotes.map((name) => ({
    folder: `remotes/${name}`,
    secret: `DEPLOY_TOKEN_${name.toUpperCase().replaceAll('-', '_')}`,
  }));
  return Object.entries({ server, shell, folders, remotes: targets })
    .map(([name, value]) => `${name}=${JSON.stringify(value)}`)
    .join('\n');
}
