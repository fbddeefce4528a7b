import { useLocation, useSearchParams } from '@brushwork/shared/platform';
import { useEffect, useState } from 'react';

const NAMES = ['promotion_id', 'location'] as const;

export type Choice = Partial<Record<(typeof NAMES)[number], number>>;

function choiceIn(search: URLSearchParams): Choice | undefined {
  if (!NAMES.some((name) => search.has(name))) return undefined;
  const read = (name: string): number | undefined => Number(search.get(name)) || undefined;
  return { promotion_id: read('promotion_id'), location: read('location') };
}

function withChoice(search: URLSearchParams, choice: Choice): URLSearchParams {
  const next = new URLSearchParams(search);
  for (const name of NAMES) {
    if (choice[name]) next.set(name, String(choice[name]));
    else next.delete(name);
  }
  return next;
}

/**
 * The promotion and place that the dashboard is about. They live in the address, so that a view can
 * be reloaded or shared, and are put back after a link that leaves them out.
 */
export function useChoice(): [Choice, (choice: Choice) => void] {
  const [search, setSearch] = useSearchParams();
  const { state } = useLocation();
  const [last, setLast] = useState<Choice>({});
  const named = choiceIn(search);
  const { promotion_id, location } = named ?? last;
  const isLeftOut = !named && Boolean(promotion_id || location);

  useEffect(() => setLast({ promotion_id, location }), [promotion_id, location]);
  useEffect(() => {
    if (!isLeftOut) return;
    setSearch(withChoice(search, { promotion_id, location }), { replace: true, state });
  }, [isLeftOut, search, setSearch, state, promotion_id, location]);

  function choose(choice: Choice): void {
    // Named even when empty, or "all locations" would read as a link that left the choice out.
    const next = withChoice(search, choice);
    if (!choiceIn(next)) next.set('location', 'all');
    setSearch(next, { replace: true });
  }

  return [{ promotion_id, location }, choose];
}
