import { IDLE_TIMEOUT } from '@brushwork/contracts/limits';

// Tabs share the time of the last activity through storage. Where there is none, each keeps its own.
const STORAGE_KEY = 'brushwork:active-at';

export function share(time: number): void {
  try {
    localStorage.setItem(STORAGE_KEY, String(time));
  } catch {}
}

export function sharedTime(): number {
  try {
    return Number(localStorage.getItem(STORAGE_KEY)) || 0;
  } catch {
    return 0;
  }
}

export function hasIdledInEveryTab(): boolean {
  const limit = IDLE_TIMEOUT.quietSeconds + IDLE_TIMEOUT.countdownSeconds;
  return Date.now() - sharedTime() >= limit * 1000;
}
