import type { SessionRoutes } from '@brushwork/contracts/api/sessions';
import { OFFLINE_LIMITS } from '@brushwork/contracts/offline';
import {
  ApiError,
  bus,
  createApi,
  queryClient,
  toast,
  type WaitingWrite,
} from '@brushwork/shared/platform';
import { sendCall } from '@brushwork/shared/platform/host';
import { currentSession, refreshSession } from '../session/session';
import { oneAtATime } from '../state/one-at-a-time';
import { store } from '../state/store';
import { selectWaiting, writesRead } from './outbox-slice';
import { isOutOfReach, isSignedOut } from './reach';
import { dueWrites, sendWaiting } from './send-waiting';
import {
  isWriteKey,
  keyOf,
  readWrites,
  removeWrite,
  type StoredWrite,
  storeWrite,
} from './stored-writes';

const RETRY_MS = 15_000;
const CANNOT_KEEP = 'This could not be sent, or kept on this device. Connect and try again.';

const api = createApi<SessionRoutes>();

const timeoutMs = OFFLINE_LIMITS.patienceMs;

function send({ call, params, body }: WaitingWrite): Promise<unknown> {
  return sendCall(call, { params, body, timeoutMs });
}

function showWrites(): void {
  store.dispatch(writesRead(readWrites()));
}

export function forgetWrites(writes: readonly StoredWrite[]): void {
  for (const write of writes) removeWrite(write);
  showWrites();
}

/** Another tab may have signed somebody else in, and a write goes to whoever the cookie names. */
async function isCookieOf(userId: number): Promise<boolean> {
  const answer = await api('GET /api/session', { timeoutMs }).catch(() => undefined);
  const isTheirs = answer?.data.user?.id === userId && !answer.data.tags.includes('Impersonated');
  if (answer && !isTheirs) void refreshSession();
  return isTheirs;
}

/** Tabs take turns, so that only one sends each write. Plain http has no locks; a repeat is harmless. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  return navigator.locks?.request('brushwork:outbox', work) ?? work();
}

const flush = oneAtATime(async (): Promise<void> => {
  const userId = currentSession().user?.id;
  if (userId === undefined || dueWrites(userId).length === 0) return;
  if (!(await isCookieOf(userId))) return;
  const accepted = await inTurn(() => sendWaiting(userId, send));
  if (accepted > 0) {
    // The writes stay on show until the screens have the server's own record of them.
    await Promise.all([queryClient.invalidateQueries(), refreshSession()]);
    toast.success(
      `Sent ${accepted === 1 ? 'the change that was' : `${accepted} changes that were`} waiting.`,
    );
  }
  showWrites();
});

function keep(write: WaitingWrite, user_id: number): void {
  const writes = readWrites().filter((other) => other.user_id === user_id);
  // Later than every other, even if the device's clock has gone back.
  const kept_at = Math.max(Date.now(), (writes.at(-1)?.kept_at ?? 0) + 1);
  const kept = { ...write, user_id, kept_at };
  const others = writes.filter((other) => keyOf(other) !== keyOf(kept));
  try {
    if (others.length >= OFFLINE_LIMITS.waitingWrites) throw new RangeError();
    storeWrite(kept);
  } catch {
    throw new ApiError(0, { errors: [CANNOT_KEEP] });
  }
  showWrites();
}

/** Resolves to the server's answer, or to undefined if the write now waits on the device. */
export async function sendOrKeep(write: WaitingWrite): Promise<unknown> {
  const { user, tags } = currentSession();
  // What a Master does as somebody else must not be sent later, as that person's own.
  if (!user || tags.includes('Impersonated')) return send(write);

  if (dueWrites(user.id).length === 0) {
    try {
      const answer = await send(write);
      // It settles an earlier refusal of the same thing.
      forgetWrites(
        readWrites().filter((old) => keyOf(old) === keyOf({ ...write, user_id: user.id })),
      );
      return answer;
    } catch (error) {
      if (!isOutOfReach(error) && !isSignedOut(error)) throw error;
      keep(write, user.id);
    }
  } else {
    // It may not overtake those that are waiting.
    keep(write, user.id);
    void flush();
  }
  return undefined;
}

export function waitingWrites(): readonly StoredWrite[] {
  return selectWaiting(store.getState());
}

export function sendWhenPossible(): void {
  window.addEventListener('storage', ({ key }) => {
    if (key === null || isWriteKey(key)) showWrites();
  });
  window.addEventListener('online', flush);
  bus.subscribe('session.started', flush);
  bus.subscribe('connection.restored', flush);
  // Some networks let calls through, but no socket.
  setInterval(flush, RETRY_MS);
}
