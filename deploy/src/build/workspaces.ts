import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));
export const SHELL_FOLDER = join(CHECKOUT, 'shell');

export function isShell(folder: string): boolean {
  return existsSync(join(folder, 'shell.config.ts'));
}

export function remoteFolders(): string[] {
  return readdirSync(join(CHECKOUT, 'remotes'))
    .map((name) => join(CHECKOUT, 'remotes', name))
    .filter((folder) => existsSync(join(folder, 'remote.config.ts')));
}
