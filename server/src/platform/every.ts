/**
 * Runs a task at intervals, skipping its turn while the last run is still going. The task handles
 * its own errors. Returns the function that ends the schedule and waits for the run in hand.
 */
export function every(milliseconds: number, task: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  const timer = setInterval(() => {
    running ??= task().finally(() => {
      running = undefined;
    });
  }, milliseconds);

  return async () => {
    clearInterval(timer);
    await running;
  };
}
