import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { playWhileVisible } from './play-while-visible';

describe('playWhileVisible', () => {
  const page = Object.assign(new EventTarget(), { hidden: false });
  const setHidden = (hidden: boolean) => {
    page.hidden = hidden;
    page.dispatchEvent(new Event('visibilitychange'));
  };
  let seen: number[];
  let stop: () => void;

  beforeEach(() => {
    vi.useFakeTimers();
    vi.stubGlobal('document', page);
    vi.stubGlobal('requestAnimationFrame', (tick: () => void) => setTimeout(tick, 250));
    vi.stubGlobal('cancelAnimationFrame', clearTimeout);
    seen = [];
    stop = playWhileVisible(1000, (progress) => seen.push(progress));
  });

  afterEach(() => {
    stop();
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });

  it('runs to exactly 1, once', () => {
    vi.advanceTimersByTime(5000);
    expect(seen).toEqual([0.25, 0.5, 0.75, 1]);
  });

  it('does not count time while the tab is hidden', () => {
    vi.advanceTimersByTime(250);
    setHidden(true);
    vi.advanceTimersByTime(5000);
    setHidden(false);
    vi.advanceTimersByTime(250);
    expect(seen.at(-1)).toBe(0.5);
  });

  it('can be stopped', () => {
    vi.advanceTimersByTime(250);
    stop();
    vi.advanceTimersByTime(5000);
    expect(seen).toEqual([0.25]);
  });
});
