/** Who speaks first when several have something to say. Those inside a dialog are in front. */
const ORDER = [
  'read_quiz',
  'show_original',
  'home_started',
  'home_prestart',
  'new_styles',
  'new_activities',
  'previous_art',
  'add_activities',
  'logging',
] as const;
export type Guide = (typeof ORDER)[number];

const waiting = new Set<Guide>();
const listeners = new Set<() => void>();

function announce(): void {
  for (const listener of listeners) listener();
}

export function whoseTurn(): Guide | undefined {
  return ORDER.find((guide) => waiting.has(guide));
}

/** Returns the way to leave the queue. */
export function joinQueue(guide: Guide): () => void {
  waiting.add(guide);
  announce();
  return () => {
    waiting.delete(guide);
    announce();
  };
}

export function watchTurns(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
