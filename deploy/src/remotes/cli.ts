import { parseArgs } from 'node:util';
import { siteAddress } from '../site/client';
import { whileSignedIn } from '../site/sign-in';
import { COMMANDS } from './commands';

const OPTIONS = {
  site: { type: 'string' },
  email: { type: 'string' },
  page: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

function usage(program: string): string {
  const commands = Object.entries(COMMANDS).map(
    ([name, { takes, summary }]) => `  ${`${name} ${takes}`.padEnd(36)}${summary}`,
  );
  return `Usage: ${program} <command> [--site <address>] [--email <address>] [--page <number>]

${commands.join('\n')}

The site and a Master's e-mail address can also come from BRUSHWORK_SITE and BRUSHWORK_EMAIL.
The password comes from BRUSHWORK_PASSWORD, or is asked for.`;
}

/** Runs a command on a live site, and returns what to print. `program` is how it was called. */
export async function remotesCommand(program: string, argv: string[]): Promise<string> {
  const { values, positionals } = parseArgs({
    args: argv,
    options: OPTIONS,
    allowPositionals: true,
  });
  const [name, ...args] = positionals;
  if (!name || values.help) return usage(program);

  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) throw new Error(`There is no command named "${name}".\n\n${usage(program)}`);
  const accepted = command.takes.split(' ').filter(Boolean);
  const required = accepted.filter((argument) => argument.startsWith('<'));
  if (args.length < required.length || args.length > accepted.length) {
    throw new Error(`Usage: ${program} ${name} ${command.takes}`);
  }
  return whileSignedIn(siteAddress(values.site), values.email, (api) =>
    command.run(api, args, values.page),
  );
}
