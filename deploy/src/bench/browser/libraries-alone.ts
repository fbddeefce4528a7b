import { mkdir, stat, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ShellManifest } from '@brushwork/contracts/manifest';
import { buildRemote, buildWith, shellConfig } from '@brushwork/shared/build';
import { CHECKOUT } from '../../build/workspaces';

const LIBRARIES = fileURLToPath(new URL('./in-page/libraries.ts', import.meta.url));
const BLANK_ICON = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';

/** Both a shell without screens and a remote with one empty route. */
const EMPTY_APP = {
  'package.json': '{ "name": "empty", "version": "1.0.0", "type": "module" }',
  'shell.config.ts': 'export default { screens: [] };',
  'remote.config.ts': `export default {
    name: 'empty',
    routes: [{ prefix: '/empty', module: './src/routes.tsx', allow: {} }],
  };`,
  'src/routes.tsx': `import { Outlet } from '@brushwork/shared/platform';
    export const routes = [{ element: <Outlet /> }];`,
  'src/main.tsx': `import ${JSON.stringify(LIBRARIES)};`,
  'src/icon.svg': BLANK_ICON,
  'src/app-icon.svg': BLANK_ICON,
  'service-worker/main.ts': '',
};

/** The brotli bytes of a federated app on the same libraries that has no code of its own. */
export async function librariesAloneBytes(scratch: string): Promise<number> {
  const root = join(scratch, 'empty-app');
  for (const folder of ['src', 'service-worker'])
    await mkdir(join(root, folder), { recursive: true });
  await symlink(join(CHECKOUT, 'node_modules'), join(root, 'node_modules'), 'junction');
  for (const [path, text] of Object.entries(EMPTY_APP)) await writeFile(join(root, path), text);

  const [shellDir, remoteDir] = [join(root, 'shell'), join(root, 'remote')];
  const shell = await buildWith<ShellManifest>(shellConfig, { root, outDir: shellDir });
  const remote = await buildRemote({ root, outDir: remoteDir });
  const files = [
    ...shell.initial.map(({ path }) => join(shellDir, path)),
    ...remote.files.map(({ path }) => join(remoteDir, path)),
  ];
  const sizes = await Promise.all(files.map((file) => stat(`${file}.br`)));
  return sizes.reduce((sum, { size }) => sum + size, 0);
}
