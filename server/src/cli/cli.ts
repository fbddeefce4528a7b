import { parseArgs } from 'node:util';
import { BackupError } from '../backup/format';
import { readConfig } from '../platform/config';
import { errorCode, Refusal, StartupError } from '../platform/errors';
import { RELEASE } from '../release';
import { backupCommand, restoreCommand } from './backup-commands';
import { type Command, UsageError } from './command';
import { createMaster, migrate } from './prepare-site';
import { demo, serve } from './run-site';

const EXIT = { done: 0, failed: 1, misused: 2 };

const COMMANDS = new Map<string, Command>([
  ['demo', demo],
  ['serve', serve],
  ['migrate', migrate],
  ['create-master', createMaster],
  ['backup', backupCommand],
  ['restore', restoreCommand],
]);

const line = (term: string, summary: string): string => `  ${term.padEnd(25)}${summary}`;

const withValue = (name: string, value: string | undefined): string =>
  value ? `${name} <${value}>` : name;

function usage(): string {
  return [
    'Usage: brushwork <command>\n',
    ...[...COMMANDS].map(([name, { takes, summary }]) => line(withValue(name, takes), summary)),
    line('remotes <command>', "List, stage and roll back a running site's remotes"),
    '',
    line('-h, --help', "Show this, or after a command, that command's options"),
    line('-v, --version', 'Show the version'),
    '\nSettings come from environment variables. docs/operations.md lists them.',
  ].join('\n');
}

function usageOf(name: string, { takes, summary, options = {} }: Command): string {
  const lines = Object.entries(options).map(([option, described]) =>
    line(withValue(`--${option}`, described.value), described.summary),
  );
  const call = `Usage: brushwork ${withValue(name, takes)}${lines.length > 0 ? ' [options]' : ''}`;
  return [call, `${summary}.`, lines.join('\n')].filter(Boolean).join('\n\n');
}

async function runCommand(name: string, args: string[], bundleDir: string): Promise<void> {
  const command = COMMANDS.get(name);
  if (!command) throw new UsageError(`There is no command named "${name}".`);
  if (args.includes('--help') || args.includes('-h')) return console.log(usageOf(name, command));

  const options = Object.entries(command.options ?? {}).map(
    ([option, { value }]) => [option, { type: value ? 'string' : 'boolean' }] as const,
  );
  const { values, positionals } = parseArgs({
    args,
    options: Object.fromEntries(options),
    allowPositionals: true,
  });
  const [argument = ''] = positionals;
  if (positionals.length !== (command.takes ? 1 : 0) || (command.takes && !argument)) {
    const expected = command.takes ? `one argument, <${command.takes}>` : 'no arguments';
    throw new UsageError(`${name} takes ${expected}.`);
  }
  const settings = readConfig(process.env, bundleDir, command.mode);
  await command.run({ settings, argument, options: values });
}

/** A system's or database's own words say enough. Only a fault of ours needs its stack. */
function describe(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  if ([StartupError, BackupError, Refusal].some((kind) => error instanceof kind)) {
    return error.message;
  }
  if (error.cause && errorCode(error.cause)) return describe(error.cause);
  return 'syscall' in error || 'severity' in error ? `Failed: ${error.message}` : error;
}

/** Runs the `brushwork` command, and resolves to its exit code. */
export async function runCli(
  [name = 'demo', ...args]: string[],
  bundleDir: string,
): Promise<number> {
  try {
    if (['--help', '-h', 'help'].includes(name)) console.log(usage());
    else if (['--version', '-v'].includes(name)) console.log(RELEASE);
    else await runCommand(name, args, bundleDir);
    return EXIT.done;
  } catch (error) {
    const isMisuse = error instanceof UsageError || errorCode(error)?.startsWith('ERR_PARSE_ARGS');
    if (!isMisuse || !(error instanceof Error)) {
      console.error(describe(error));
      return EXIT.failed;
    }
    const command = COMMANDS.get(name);
    // Node's message goes on to give advice about dashes, which seldom applies.
    const [problem] = error.message.split(' To specify');
    console.error(`${problem}\n\n${command ? usageOf(name, command) : usage()}`);
    return EXIT.misused;
  }
}
