import type { Person } from '@brushwork/contracts/api/users';
import { queryClient } from '@brushwork/shared/platform';
import { useEffect, useState } from 'react';

export interface Draft {
  content: string;
  tagged: Person[];
  photo: { id: string; url: string } | undefined;
}

export const BLANK_DRAFT: Draft = { content: '', tagged: [], photo: undefined };

const DRAFTS_KEY = ['social', 'draft'];
queryClient.setQueryDefaults(DRAFTS_KEY, { gcTime: Number.POSITIVE_INFINITY });

/** An unsent post outlasts a visit to another screen. The query cache is emptied at logout. */
export function useDraft(promotionId: number): [Draft, (change: Partial<Draft>) => void] {
  const [draft, setDraft] = useState(
    () => queryClient.getQueryData<Draft>([...DRAFTS_KEY, promotionId]) ?? BLANK_DRAFT,
  );
  useEffect(() => {
    queryClient.setQueryData([...DRAFTS_KEY, promotionId], draft);
  }, [promotionId, draft]);
  return [draft, (change) => setDraft((present) => ({ ...present, ...change }))];
}
