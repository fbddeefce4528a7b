import { AsyncLocalStorage } from 'node:async_hooks';

let siteOffset = 0;
const localClock = new AsyncLocalStorage<() => number>();

const siteTime = (): number => Date.now() + siteOffset;

/** The time, for every rule and query. Nothing else reads the system's clock. */
export function now(): Date {
  return new Date((localClock.getStore() ?? siteTime)());
}

/** Starts the site's clock at an instant, from which it runs on; by default, at the real time. */
export function startClock(instant: Date | undefined): void {
  siteOffset = instant ? instant.getTime() - Date.now() : 0;
}

/** Runs work as if at a fixed instant, which is how the demo makes its history. */
export function atInstant<Result>(instant: Date, work: () => Result): Result {
  return localClock.run(() => instant.getTime(), work);
}

/** How far ahead of the site's clock an instant is, in milliseconds. */
export function offsetTo(instant: Date): number {
  return instant.getTime() - siteTime();
}

/** Runs work on a clock that is ahead of the site's. */
export function withOffset<Result>(milliseconds: number, work: () => Result): Result {
  return localClock.run(() => siteTime() + milliseconds, work);
}
