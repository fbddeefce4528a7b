import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CHECKOUT, remotesCommand, run } from './commands';

/** As deep in the checkout as `remotes/`, but out of the way of the real build. */
const PARENT = join(CHECKOUT, '.cache');

const SCAFFOLD = `import { scaffold } from './deploy/src/scaffold/scaffold.ts';
await scaffold(...process.argv.slice(1));`;

const tokens = new Map<string, string>();

/** A second route, whose chunk a tab has not loaded until it goes there. It throws on request. */
const laterScreen = (edition: string): string => `
function Later() {
  if (sessionStorage.getItem('probe') === 'throw') throw new Error('The probe was asked to throw.');
  return <h1>Later screen, ${edition}</h1>;
}
export const routes = [{ index: true, Component: Later }];
`;

/** What `npm run new-remote` writes, with a link to a second route that names its edition. */
async function writeProbe(name: string, edition: string): Promise<string> {
  const folder = join(PARENT, name);
  await rm(folder, { recursive: true, force: true });
  await run('node', ['--import', 'tsx/esm', '--input-type=module', '-e', SCAFFOLD, PARENT, name]);

  const path = `/${name}-later`;
  const configFile = join(folder, 'remote.config.ts');
  const config = (await readFile(configFile, 'utf8'))
    .replace('routes: [', `routes: [{ prefix: '${path}', module: './src/later.tsx', allow: {} }, `)
    .replace(
      'menu: [',
      `menu: [{ label: '${path}', path: '${path}', place: 'more', order: 900, when: {} }, `,
    );
  await writeFile(configFile, config);
  await writeFile(join(folder, 'src/later.tsx'), laterScreen(edition));
  return folder;
}

async function deployProbe(name: string, edition: string): Promise<void> {
  const folder = await writeProbe(name, edition);
  const token = tokens.get(name) ?? (await remotesCommand(['make-token', name, 'Journeys']));
  const isFirst = !tokens.has(name);
  tokens.set(name, token);
  await run('npm', ['run', 'deploy', '--', '--token', token], folder);
  // An earlier run on this site will have left it switched off.
  if (isFirst) await remotesCommand(['on', name]);
}

/** Small remotes that the journeys scaffold, build and publish with the project's own commands. */
export const probeTasks = {
  async deployProbes({ names, edition }: { names: string[]; edition: string }): Promise<null> {
    await Promise.all(names.map((name) => deployProbe(name, edition)));
    return null;
  },

  async removeProbes(): Promise<null> {
    for (const name of tokens.keys()) {
      await remotesCommand(['off', name]);
      await rm(join(PARENT, name), { recursive: true, force: true });
    }
    tokens.clear();
    return null;
  },

  remotesCommand,
};
