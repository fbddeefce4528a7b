import { useSearchParams } from '@brushwork/shared/platform';

/** Goes into a dashboard call's query or body as it is. */
export interface Place {
  location?: number;
}

/** The location chosen in the dashboard's region selectors. It lives in the address. */
export function usePlace(): Place {
  const [search] = useSearchParams();
  return { location: Number(search.get('location')) || undefined };
}
