import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { invalid, type Refusal } from '../../platform/errors';
import type { SandboxReply, SandboxRequest } from './sandbox-messages';

/** For each step before the query itself, which take about a second on a quiet machine. */
const SETUP_SECONDS = 120;
const DATABASE_MEGABYTES = 512;
const HEAP_MEGABYTES = 384;
const WASM_PAGES_PER_MEGABYTE = 16;

const PGLITE_FOLDER = dirname(createRequire(import.meta.url).resolve('@electric-sql/pglite'));

export interface Sandbox {
  /** Rejects with a refusal if the request fails, runs out of memory or takes too long. */
  ask: (request: SandboxRequest, seconds?: number) => Promise<SandboxReply>;
}

const children = new Set<ChildProcess>();

const failed = (reason: string): Refusal => invalid(`The query failed: ${reason}.`, 'sql');

/** The database sees no real file. Node's permissions are a second wall, around the process. */
function confinement(entry: string): string[] {
  const isStable = process.allowedNodeEnvironmentFlags.has('--permission');
  return [
    isStable ? '--permission' : '--experimental-permission',
    `--allow-fs-read=${entry}`,
    `--allow-fs-read=${join(PGLITE_FOLDER, '*')}`,
  ];
}

function startChild(): ChildProcess {
  // `.js` in the bundle; `.ts` when the server runs from source, whose loader can't be confined.
  const extension = extname(import.meta.url);
  const entry = fileURLToPath(new URL(`./sandbox-process${extension}`, import.meta.url));
  const child = fork(entry, [pathToFileURL(join(PGLITE_FOLDER, 'index.js')).href], {
    serialization: 'advanced',
    env: {},
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    execArgv: [
      `--wasm-max-mem-pages=${DATABASE_MEGABYTES * WASM_PAGES_PER_MEGABYTE}`,
      `--max-old-space-size=${HEAP_MEGABYTES}`,
      ...(extension === '.ts' ? ['--import', 'tsx'] : confinement(entry)),
    ],
  });
  child.on('error', () => child.kill('SIGKILL'));
  return child;
}

function ask(child: ChildProcess, request: SandboxRequest, seconds: number): Promise<SandboxReply> {
  let deadline: NodeJS.Timeout;
  return new Promise<SandboxReply>((resolve, reject) => {
    const ended = (): void => reject(failed('it needs more memory than a report may use'));
    deadline = setTimeout(() => reject(failed(`it took over ${seconds} seconds`)), seconds * 1000);
    child.once('message', (reply: SandboxReply) =>
      reply.type === 'failed' ? reject(failed(reply.reason)) : resolve(reply),
    );
    child.once('close', ended);
    child.send(request, (error) => error && ended());
  }).finally(() => {
    clearTimeout(deadline);
    child.removeAllListeners('message').removeAllListeners('close');
  });
}

/** Gives work a process of its own, which is killed afterwards and never used again. */
export async function inSandbox<Result>(
  work: (sandbox: Sandbox) => Promise<Result>,
): Promise<Result> {
  const child = startChild();
  children.add(child);
  try {
    return await work({ ask: (request, seconds = SETUP_SECONDS) => ask(child, request, seconds) });
  } finally {
    child.kill('SIGKILL');
    children.delete(child);
  }
}

export function stopSandboxes(): void {
  for (const child of children) child.kill('SIGKILL');
}
