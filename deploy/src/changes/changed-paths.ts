import { spawnSync } from 'node:child_process';

/** The paths that differ between a commit and HEAD, or undefined if there is no such commit. */
export function changedPaths(checkout: string, base: string): string[] | undefined {
  // Without `--no-renames`, a file moved out of a remote would not count against it.
  const args = [
    'diff',
    '--name-only',
    '--no-renames',
    '-z',
    '--end-of-options',
    base,
    'HEAD',
    '--',
  ];
  const { status, stdout } = spawnSync('git', args, { cwd: checkout, encoding: 'utf8' });
  return status === 0 ? stdout.split('\0').filter(Boolean) : undefined;
}
