import { IDLE_TIMEOUT } from '@brushwork/contracts/limits';
import { share, sharedTime } from './shared-activity';

const TICK_MS = 1000;
const REPORT_EVERY_MS = 60_000;
/** Not `scroll` or `focus`, which a page can cause with nobody there. */
const SIGNS_OF_LIFE = ['pointerdown', 'pointermove', 'keydown', 'wheel', 'click', 'input'];

export interface IdleListeners {
  /** The seconds left of the countdown, or undefined while it is not running. */
  onCountdown: (seconds: number | undefined) => void;
  /** There has been activity that the server has not heard of. */
  onActivity: () => void;
  onTimeout: () => void;
}

export interface IdleClock {
  /** Ends the countdown, in every tab. Nothing else does, so that it is never missed. */
  stay: () => void;
  stop: () => void;
}

/** Compares times and counts no ticks, so it is right after a device has slept. */
export function startIdleClock({ onCountdown, onActivity, onTimeout }: IdleListeners): IdleClock {
  const listening = new AbortController();
  let activeAt = Date.now();
  let reportedAt = -Infinity;
  share(activeAt);

  function secondsLeft(): number {
    const quiet = Math.floor((Date.now() - Math.max(activeAt, sharedTime())) / 1000);
    return IDLE_TIMEOUT.quietSeconds + IDLE_TIMEOUT.countdownSeconds - quiet;
  }

  function note(): void {
    activeAt = Date.now();
    share(activeAt);
  }

  function handleInput(): void {
    if (Date.now() - activeAt >= TICK_MS && secondsLeft() > IDLE_TIMEOUT.countdownSeconds) note();
  }

  function tick(): void {
    const left = secondsLeft();
    if (left <= 0) {
      stop();
      onTimeout();
      return;
    }
    const isCounting = left <= IDLE_TIMEOUT.countdownSeconds;
    onCountdown(isCounting ? left : undefined);
    if (!isCounting && activeAt > reportedAt && Date.now() - reportedAt >= REPORT_EVERY_MS) {
      reportedAt = Date.now();
      onActivity();
    }
  }

  function stop(): void {
    clearInterval(timer);
    listening.abort();
  }

  const timer = setInterval(tick, TICK_MS);
  for (const name of SIGNS_OF_LIFE) {
    window.addEventListener(name, handleInput, {
      capture: true,
      passive: true,
      signal: listening.signal,
    });
  }

  return {
    stop,
    stay() {
      note();
      reportedAt = -Infinity;
      tick();
    },
  };
}
