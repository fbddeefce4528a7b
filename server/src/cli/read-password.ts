import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { invalid } from '../platform/errors';

const INTERRUPTED = 130;

/** Asks twice in a terminal, showing nothing. Otherwise it is the first line of standard input. */
export async function readNewPassword(): Promise<string> {
  const terminal = Boolean(process.stdin.isTTY);
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const input = createInterface({
    input: process.stdin,
    output: nowhere,
    terminal,
    historySize: 0,
  });
  input.on('SIGINT', () => process.exit(INTERRUPTED));
  const lines = input[Symbol.asyncIterator]();

  async function ask(prompt: string): Promise<string> {
    if (terminal) process.stderr.write(prompt);
    const line = await lines.next();
    if (terminal) process.stderr.write('\n');
    return line.done ? '' : line.value;
  }

  try {
    const password = await ask('Password: ');
    if (password === '') throw invalid('Type a password, or send one on standard input.');
    if (terminal && (await ask('Again: ')) !== password)
      throw invalid("The passwords don't match.");
    return password;
  } finally {
    input.close();
  }
}
