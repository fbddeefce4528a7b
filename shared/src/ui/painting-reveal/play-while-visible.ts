/**
 * Calls `onFrame` with progress from 0 to exactly 1 over `duration` milliseconds, counting only
 * time during which the tab is visible. Returns a function that stops it.
 */
export function playWhileVisible(
  duration: number,
  onFrame: (progress: number) => void,
): () => void {
  let elapsed = 0;
  let previous = performance.now();
  let frame = requestAnimationFrame(tick);

  function restartClock(): void {
    previous = performance.now();
  }

  function tick(): void {
    if (!document.hidden) elapsed += performance.now() - previous;
    restartClock();
    if (elapsed < duration) frame = requestAnimationFrame(tick);
    onFrame(Math.min(1, elapsed / duration));
  }

  document.addEventListener('visibilitychange', restartClock);
  return (): void => {
    cancelAnimationFrame(frame);
    document.removeEventListener('visibilitychange', restartClock);
  };
}
