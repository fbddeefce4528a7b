import { LIBRARY_LIMITS } from '@brushwork/contracts/library';
import { useNavigate, useSearchParams } from '@brushwork/shared/platform';
import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 300;

interface Browsing {
  category: string;
  search: string;
  /** What is in the search field, which reaches the address after a pause. */
  typed: string;
  setTyped: (text: string) => void;
}

export function browsingAddress(category: string, search: string): string {
  return `?${new URLSearchParams(search ? { category, search } : { category })}`;
}

/** Keeps the category and the search in the address, so that a list can be linked to. */
export function useBrowsing(): Browsing {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const [draft, setDraft] = useState<string>();
  const category = params.get('category') || 'all';
  const search = (params.get('search') ?? '').slice(0, LIBRARY_LIMITS.searchLength);
  if (draft === search) setDraft(undefined);

  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(
      () => navigate(browsingAddress(category, draft), { replace: true }),
      TYPING_PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [draft, category, navigate]);

  return { category, search, typed: draft ?? search, setTyped: setDraft };
}
