import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startIdleClock } from './idle-clock';

const MINUTE = 60_000;

beforeEach(() => {
  vi.useFakeTimers();
  const stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => stored.get(key),
    setItem: (key: string, value: string) => stored.set(key, value),
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function openTab() {
  const page = new EventTarget();
  vi.stubGlobal('window', page);
  const listeners = { onCountdown: vi.fn(), onActivity: vi.fn(), onTimeout: vi.fn() };
  return {
    ...listeners,
    ...startIdleClock(listeners),
    type: () => page.dispatchEvent(new Event('keydown')),
    countdown: () => listeners.onCountdown.mock.lastCall?.[0],
  };
}

test('counts down from 300 after 20 quiet minutes, and then times out once', () => {
  const tab = openTab();
  vi.advanceTimersByTime(20 * MINUTE - 1000);
  expect(tab.countdown()).toBeUndefined();
  vi.advanceTimersByTime(1000);
  expect(tab.countdown()).toBe(300);
  tab.type();
  vi.advanceTimersByTime(10 * MINUTE);
  expect(tab.onTimeout).toHaveBeenCalledOnce();
  expect(tab.onActivity).toHaveBeenCalledOnce();
});

test('activity, or a choice to stay, in one tab counts for the others', () => {
  const [busy, quiet] = [openTab(), openTab()];
  vi.advanceTimersByTime(15 * MINUTE);
  busy.type();
  vi.advanceTimersByTime(19 * MINUTE);
  expect(quiet.countdown()).toBeUndefined();
  vi.advanceTimersByTime(2 * MINUTE);
  expect(quiet.countdown()).toBe(240);
  busy.stay();
  vi.advanceTimersByTime(1000);
  expect(quiet.countdown()).toBeUndefined();
  expect(busy.onActivity).toHaveBeenCalledTimes(3);
});

test('the touch that wakes a sleeping device does not bring its session back', () => {
  const tab = openTab();
  vi.setSystemTime(Date.now() + 60 * MINUTE);
  tab.type();
  vi.advanceTimersByTime(1000);
  expect(tab.onTimeout).toHaveBeenCalledOnce();
});
