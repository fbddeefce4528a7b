import { type ChildProcess, fork } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { extname } from 'node:path';
import type { PaintRequest, PaintResult } from '../painter/paint';
import type { PaintMessage } from './paint-messages';

export const PAINT_TIMEOUT_SECONDS = 120;

/** An idle painter is ended, which gives its memory back. */
const IDLE_MS = 60_000;

let child: ChildProcess | undefined;
let idleTimer: NodeJS.Timeout | undefined;

function startChild(): ChildProcess {
  // `.js` in the bundle; `.ts` when the server runs from source, in tests and development.
  const extension = extname(import.meta.url);
  const started = fork(new URL(`./paint-process${extension}`, import.meta.url), {
    serialization: 'advanced',
    execArgv: extension === '.ts' ? ['--import', 'tsx'] : [],
  });
  started.on('error', () => started.kill('SIGKILL'));
  // Requests come first when the machine is busy. On Linux a priority is one thread's, and passes
  // only to threads made later, so it is set before the child has made any.
  if (started.pid) setPriority(started.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  return started;
}

export function stopPainter(): void {
  clearTimeout(idleTimer);
  child?.kill('SIGKILL');
  child = undefined;
}

/**
 * Paints in another process, so that neither seconds of drawing nor a crash in native code touches
 * the server. The job loop calls it for one painting at a time.
 */
export async function paintInChild(
  request: PaintRequest,
  onProgress: (fraction: number) => void,
): Promise<PaintResult> {
  clearTimeout(idleTimer);
  if (!child?.connected) child = startChild();
  const painter = child;
  const deadline = setTimeout(stopPainter, PAINT_TIMEOUT_SECONDS * 1000);

  try {
    return await new Promise<PaintResult>((resolve, reject) => {
      painter.on('message', (message: PaintMessage) => {
        if (message.type === 'progress') onProgress(message.fraction);
        else if (message.type === 'done') resolve(message.result);
        else reject(new Error(message.reason));
      });
      painter.on('close', (code, signal) =>
        reject(new Error(`The painter ended (${signal ?? code}).`)),
      );
      painter.send(request);
    });
  } finally {
    painter.removeAllListeners('message').removeAllListeners('close');
    clearTimeout(deadline);
    idleTimer = setTimeout(stopPainter, IDLE_MS).unref();
  }
}
