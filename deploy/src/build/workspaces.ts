import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, remoteNames } from '../../../scripts/checkout.js';

export const CHECKOUT = ROOT;
export const SHELL_FOLDER = join(CHECKOUT, 'shell');

export function isShell(folder: string): boolean {
  return existsSync(join(folder, 'shell.config.ts'));
}

export function remoteFolders(): string[] {
  return remoteNames().map((name) => join(CHECKOUT, 'remotes', name));
}
