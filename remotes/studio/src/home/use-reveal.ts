import type { Work } from '@brushwork/contracts/api/works';
import { useState } from 'react';
import { api } from '../api';

export interface Reveal {
  /** How many segments have been watched. */
  revealed: number;
  onRevealed: (count: number) => void;
}

/** Counts what the owner watches. The count runs ahead of the server's, so no refetch sets it back. */
export function useReveal(work: Work | undefined): Reveal {
  const [watched, setWatched] = useState<Record<number, number>>({});

  function onRevealed(count: number): void {
    if (!work) return;
    setWatched((before) => ({ ...before, [work.id]: count }));
    api('PUT /api/works/{id}', {
      params: { id: work.id },
      body: { segments_revealed: count },
    }).catch(() => {
      // The next segment saves this one too. At worst it is brushed in again on the next visit.
    });
  }

  if (!work) return { revealed: 0, onRevealed };
  // Unlogging can take back segments that were already watched.
  const seen = Math.max(watched[work.id] ?? 0, work.segments_revealed);
  return { revealed: Math.min(seen, work.segments_available), onRevealed };
}
