import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';

// Below the range of outgoing connections, which could take a port while its service is down.
let nextPort = Number(process.env.CLUSTER_FIRST_PORT) || 24_100;

export async function freePort(): Promise<number> {
  const port = nextPort++;
  const probe = createServer();
  try {
    await once(probe.listen(port, '127.0.0.1'), 'listening');
  } catch {
    return freePort();
  }
  await once(probe.close(), 'close');
  return port;
}

/** A program that can be started, ended and started again. It inherits no settings. */
export class Service {
  /** All that it has printed, on either stream. */
  output = '';
  stdout = '';
  process?: ChildProcess;
  private ended?: Promise<unknown[]>;

  constructor(
    private readonly command: string[],
    private readonly options: SpawnOptions,
    /** Rejects, or resolves to false, until the service works. */
    private readonly probe: () => Promise<unknown>,
  ) {}

  async start() {
    const [program, ...args] = this.command;
    const child = spawn(program, args, { env: {}, ...this.options });
    this.process = child;
    this.ended = once(child, 'exit');
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        this.output += text;
        if (stream === child.stdout) this.stdout += text;
      });
    }
    while ((await this.probe().catch(() => false)) === false) {
      if (!this.isRunning) throw new Error(`${program} ended:\n${this.output.slice(-3000)}`);
      await setTimeout(100);
    }
  }

  get isRunning() {
    return this.process?.exitCode === null && this.process.signalCode === null;
  }

  /** Resolves to the exit code. */
  async stop(signal: NodeJS.Signals = 'SIGKILL') {
    this.process?.kill(signal);
    return (await this.ended)?.[0];
  }
}
