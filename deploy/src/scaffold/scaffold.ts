import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { BUILD_NAME, BUILD_NAME_RULE } from '@brushwork/contracts/builds';
import { remoteFiles } from './remote-files';

/** Other workspaces have these package names, or the server has these paths. */
const RESERVED =
  'shell shared contracts server deploy api remotes healthz readyz migrations content';

/** Writes a new remote under `parent`, and returns its folder. */
export async function scaffold(parent: string, name: string): Promise<string> {
  if (!BUILD_NAME.test(name)) throw new Error(`"${name}" can't be used. ${BUILD_NAME_RULE}`);
  if (RESERVED.split(' ').includes(name)) throw new Error(`The name "${name}" is reserved.`);
  const folder = join(parent, name);
  if (existsSync(folder)) throw new Error(`${folder} already exists.`);

  for (const [path, content] of Object.entries(remoteFiles(name))) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  return folder;
}
