import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const CHECKOUT = join(__dirname, '../..');

// Cypress's own loader options would break the project's commands.
const { NODE_OPTIONS: _, ...inherited } = process.env;
const MASTER = { BRUSHWORK_EMAIL: 'master@example.com', BRUSHWORK_PASSWORD: 'Brushwork-1' };

/** Runs a program as a feature team would, against the site under test, and returns its output. */
export async function run(program: string, args: string[], cwd = CHECKOUT): Promise<string> {
  const { stdout } = await promisify(execFile)(program, args, {
    cwd,
    env: { ...inherited, ...MASTER },
  });
  return stdout.trim();
}

export function remotesCommand(args: string[]): Promise<string> {
  return run('npm', ['run', '-s', 'remotes', '--', ...args]);
}
